/** The shortest ends of some paths that still tell them apart. */
export function shortNames(paths: readonly string[]): string[] {
  const parts = paths.map((path) => path.split(/[\\/]/).filter(Boolean));
  for (let length = 1; parts.some((names) => names.length > length); length++) {
    const ends = parts.map((names) => names.slice(-length).join('/'));
    if (new Set(ends).size === new Set(paths).size) return ends;
  }
  return [...paths];
}
