import picomatch from 'picomatch';

/** Braces that the library reads otherwise than the editor: around a slash, a star or a single choice that is no range. */
const AWKWARD_BRACES = /\{(?!\w+\.\.\w+\})([^{}]*[/*][^{}]*|[^{},]*)\}/;
/** Each pair of braces multiplies the readings. */
const MOST_READINGS = 2000;

function withoutAwkwardBraces(written: string): string[] {
  const readings = [written];
  for (const glob of readings) {
    const braces = AWKWARD_BRACES.exec(glob);
    if (!braces) continue;
    const [before, after] = [glob.slice(0, braces.index), glob.slice(braces.index + braces[0].length)];
    for (const choice of braces[1].split(/,(?![^[]*\])/)) readings.push(before + choice + after);
    if (readings.length > MOST_READINGS) throw new Error(`the pattern ${written} has too many choices in braces`);
  }
  return readings;
}

/** The plainer globs that one from the settings stands for. A backslash may be an escape, or Windows' slash. */
export const readingsOf = (glob: string): string[] =>
  [...new Set([glob, glob.replaceAll('\\', '/')])].flatMap((reading) =>
    withoutAwkwardBraces(reading.trim().normalize()),
  );

/**
 * Matches at least what VS Code's globs do, against a path that has no slash at either end. Where in doubt more is
 * matched, so case never matters. `diary/**` matches only the folder: a walk does not enter what is matched.
 */
export function globMatcher(globs: readonly string[]): (path: string) => boolean {
  const patterns = globs
    .flatMap(readingsOf)
    .map((glob) => glob.replace(/^(\.?\/)+/, '').replace(/(?<=[^/])(\/\*\*|\/)+$/, ''))
    // The library reads a group into `Notes (private)`, where the editor sees only a name, so both readings count.
    .flatMap((glob) => [glob, glob.replace(/[()|"+]/g, '\\$&')])
    .filter(Boolean);
  if (patterns.length === 0) return () => false;
  const matches = picomatch([...new Set(patterns)], {
    dot: true,
    nocase: true,
    nonegate: true,
    posix: true,
    windows: false,
  });
  return (path) => matches(path.normalize());
}
