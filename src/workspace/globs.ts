import picomatch from 'picomatch';

/** Braces that the library reads otherwise than the editor: around a slash, a star or a single choice. */
const AWKWARD_BRACES = /\{([^{}]*[/*][^{}]*|[^{},]*)\}/;
const RANGE = /^\w+\.\.\w+$/;

function withoutAwkwardBraces(glob: string): string[] {
  const braces = AWKWARD_BRACES.exec(glob);
  if (!braces) return [glob];
  const [before, after] = [glob.slice(0, braces.index), glob.slice(braces.index + braces[0].length)];
  const choices = RANGE.test(braces[1]) ? [] : braces[1].split(/,(?![^[]*\])/);
  return [glob, ...choices.flatMap((choice) => withoutAwkwardBraces(before + choice + after))];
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
