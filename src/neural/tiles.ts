// The kernels keep a matrix in tiles of eight rows, with two columns of all eight side by side. A product then reads
// memory straight through, which on a matrix that fits no cache is three times as fast as reading several rows at once.
export const TILE_ROWS = 8;
const PAIR = 2;

export const inWholeTiles = (rows: number): number => TILE_ROWS * Math.ceil(rows / TILE_ROWS);

const startOf = (row: number, depth: number) => (row - (row % TILE_ROWS)) * depth + PAIR * (row % TILE_ROWS);

/** Lays a matrix out in tiles, given its rows one after another. */
export function tile(
  rows: Int8Array,
  depth: number,
  tiles = new Int8Array(inWholeTiles(rows.length / depth) * depth) as Int8Array,
) {
  for (let row = 0, from = 0; from < rows.length; row++) {
    for (let at = startOf(row, depth), end = from + depth; from < end; at += PAIR * TILE_ROWS) {
      tiles[at] = rows[from++];
      tiles[at + 1] = rows[from++];
    }
  }
  return tiles;
}

/** Fills `target` with the first numbers of one row, times its scale. */
export function readRow(tiles: Int8Array, depth: number, row: number, scale: number, target: Float32Array): void {
  for (let column = 0, at = startOf(row, depth); column < target.length; at += PAIR * TILE_ROWS) {
    target[column++] = tiles[at] * scale;
    target[column++] = tiles[at + 1] * scale;
  }
}
