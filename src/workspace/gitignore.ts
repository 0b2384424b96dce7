import ignore, { type Ignore } from 'ignore';

interface Gitignore {
  readonly text: string;
  readonly ignoresCase: boolean;
  readonly rules: Ignore;
  /** The way from the file to the folder. */
  readonly prefix: string;
}

/** Each .gitignore that bears on a folder, the nearest first. */
export type Gitignores = readonly Gitignore[];

const newRules = (ignorecase: boolean): Ignore => ignore({ ignorecase, allowRelativePaths: true });

/** Adds the text of an ignore file that starts at the folder, and overrules the others. */
export const withIgnoreFile = (outer: Gitignores, text: string, ignoresCase: boolean): Gitignores =>
  text ? [{ text, ignoresCase, rules: newRules(ignoresCase).add(text.normalize()), prefix: '' }, ...outer] : outer;

/** A folder's name ends in a slash. Accents are composed first, as git does with those that macOS takes apart. */
export function isIgnored(gitignores: Gitignores, name: string): boolean {
  for (const { rules, prefix } of gitignores) {
    const { ignored, unignored } = rules.test(prefix + name.normalize());
    if (ignored || unignored) return ignored;
  }
  return false;
}

/** Lets the folder itself back in, so that the rules speak only of what is in it. */
function entered(gitignore: Gitignore): Gitignore {
  const { rules, prefix } = gitignore;
  if (!rules.ignores(prefix)) return gitignore;
  const exception = `!/${prefix.replace(/[\\*?[\]]/g, '\\$&')}`;
  return { ...gitignore, rules: newRules(false).add(rules).add(exception) };
}

/** The same rules, seen from a subfolder. One that a nearer file lets back in is let back into the farther ones too. */
export const descend = (gitignores: Gitignores, name: string): Gitignores =>
  gitignores.map((gitignore) => entered({ ...gitignore, prefix: `${gitignore.prefix}${name.normalize()}/` }));

/** Matches what ends `data/*`, `data/**` and their like. */
const ALL_INSIDE = /(?<=[^*/])(?:\/\*+)+\s*$/;

/** The rules for a folder that the user chose. A line such as `data/*` only excludes the folder in other words. */
export const asChosen = (gitignores: Gitignores): Gitignores =>
  gitignores.map((gitignore) => {
    const { text, ignoresCase, prefix } = gitignore;
    const emptiesFolder = (line: string) =>
      ALL_INSIDE.test(line) && newRules(ignoresCase).add(line).ignores(`${prefix}\0`);
    const lines = text.normalize().split(/\r?\n/);
    if (!prefix || !lines.some(emptiesFolder)) return gitignore;
    const rules = newRules(ignoresCase).add(lines.filter((line) => !emptiesFolder(line)));
    const top: Gitignore = { ...gitignore, rules, prefix: '' };
    return prefix.split('/').slice(0, -1).reduce<Gitignores>(descend, [top])[0];
  });
