import { sigmoid, tanh } from './lanes';

/**
 * One step of LSTM cells whose input gate is one minus the forget gate. Such a cell stays within ±1, so its output needs
 * no squashing. `gates` holds every forget gate, then every output gate, then every candidate, and is activated in place.
 */
export function advanceCells(
  gates: usize,
  biases: usize,
  before: usize,
  after: usize,
  hidden: usize,
  cells: usize,
): void {
  const size = cells * 4;
  for (let at: usize = 0; at < 2 * size; at += 16) {
    v128.store(gates + at, sigmoid(f32x4.add(v128.load(gates + at), v128.load(biases + at))));
  }
  for (let at: usize = 2 * size; at < 3 * size; at += 16) {
    v128.store(gates + at, tanh(f32x4.add(v128.load(gates + at), v128.load(biases + at))));
  }
  for (let at: usize = 0; at < size; at += 16) {
    const candidate = v128.load(gates + 2 * size + at);
    const cell = f32x4.add(candidate, f32x4.mul(v128.load(gates + at), f32x4.sub(v128.load(before + at), candidate)));
    v128.store(after + at, cell);
    v128.store(hidden + at, f32x4.mul(cell, v128.load(gates + size + at)));
  }
}
