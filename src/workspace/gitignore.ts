import ignore, { type Ignore } from 'ignore';

/** The rules of each .gitignore that bears on a folder, the nearest first, with the way from that file to the folder. */
export type Gitignores = readonly { readonly rules: Ignore; readonly prefix: string }[];

const newRules = (ignorecase: boolean): Ignore => ignore({ ignorecase, allowRelativePaths: true });

/** Adds the text of an ignore file that starts at the folder, and overrules the others. */
export const withIgnoreFile = (outer: Gitignores, text: string, ignoresCase: boolean): Gitignores =>
  text ? [{ rules: newRules(ignoresCase).add(text.normalize()), prefix: '' }, ...outer] : outer;

/** A folder's name ends in a slash. Accents are composed first, as git does with those that macOS takes apart. */
export function isIgnored(gitignores: Gitignores, name: string): boolean {
  for (const { rules, prefix } of gitignores) {
    const { ignored, unignored } = rules.test(prefix + name.normalize());
    if (ignored || unignored) return ignored;
  }
  return false;
}

/** The same rules, seen from a subfolder. One that a nearer file lets back in is let back into the farther ones too. */
export const descend = (gitignores: Gitignores, name: string): Gitignores =>
  gitignores.map(({ rules, prefix }) => {
    const inner = `${prefix}${name.normalize()}/`;
    if (!rules.ignores(inner)) return { rules, prefix: inner };
    const exception = `!/${inner.replace(/[\\*?[\]]/g, '\\$&')}`;
    return { rules: newRules(false).add(rules).add(exception), prefix: inner };
  });
