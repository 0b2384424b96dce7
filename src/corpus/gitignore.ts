import ignore, { type Ignore } from 'ignore';

/** The rules of each .gitignore that bears on a folder, the nearest first, with the way from that file to the folder. */
export type Gitignores = readonly { readonly rules: Ignore; readonly prefix: string }[];

// As git sets core.ignoreCase on each system's usual file system. A browser has no process.
const newRules = (): Ignore =>
  ignore({ ignorecase: globalThis.process?.platform !== 'linux', allowRelativePaths: true });

/** Adds the text of a folder's own file. */
export const withRules = (outer: Gitignores, text: string): Gitignores =>
  text ? [{ rules: newRules().add(text), prefix: '' }, ...outer] : outer;

/** A folder's name ends in a slash. */
export function isIgnored(gitignores: Gitignores, name: string): boolean {
  for (const { rules, prefix } of gitignores) {
    const { ignored, unignored } = rules.test(prefix + name);
    if (ignored || unignored) return ignored;
  }
  return false;
}

/** The same rules, seen from a subfolder. One that a nearer file lets back in is let back into the farther ones too. */
export const descend = (gitignores: Gitignores, name: string): Gitignores =>
  gitignores.map(({ rules, prefix }) => {
    const inner = `${prefix}${name}/`;
    if (!rules.ignores(inner)) return { rules, prefix: inner };
    const exception = `!/${inner.replace(/[\\*?[\]]/g, '\\$&')}`;
    return { rules: newRules().add(rules).add(exception), prefix: inner };
  });
