import { Parser } from 'htmlparser2';
import { LIMITS } from './limits';

export type Attributes = Readonly<Record<string, string | undefined>>;

/** What an element of HTML or XML does to the prose around it. */
export type Role =
  | 'inline'
  | 'space'
  | 'block'
  /** Read after the text, so that it does not interrupt its sentence. */
  | 'note'
  /** Stands for a word, but is none. */
  | 'code'
  | 'hidden inline'
  | 'hidden block';

const TEXT_OF: Readonly<Record<Role, string>> = {
  inline: '',
  space: ' ',
  block: '\n',
  note: '',
  code: '`code`',
  'hidden inline': '',
  'hidden block': '\n',
};

const hides = (role: Role): boolean => role === 'code' || role.startsWith('hidden');

/** The text of a document, one paragraph a line. `roleOf` is called for every element, in order. */
export function paragraphsOf(
  markup: string,
  syntax: 'html' | 'xml',
  roleOf: (name: string, attributes: Attributes) => Role,
): string {
  const body: string[] = [];
  const notes: string[] = [];
  const open: Role[] = [];
  let hiding = 0;
  let inNotes = 0;
  const write = (text: string): void => void (hiding || (inNotes ? notes : body).push(text));
  const parser = new Parser(
    {
      onopentag(name, attributes) {
        const role = roleOf(name, attributes);
        // The parser searches the open elements at each tag, which takes quadratic time if they are never closed.
        if (open.push(role) > LIMITS.elementDepth) {
          throw new Error(`its elements are nested deeper than the limit of ${LIMITS.elementDepth}`);
        }
        write(TEXT_OF[role]);
        if (hides(role)) hiding++;
        if (role === 'note') inNotes++;
      },
      ontext: (text) => write(text.replace(/[\t\n\r ]{2,}|[\t\n\r]/g, ' ')),
      onclosetag() {
        const role = open.pop() ?? 'inline';
        if (hides(role)) hiding--;
        if (role === 'note') inNotes--;
        if (role !== 'code') write(TEXT_OF[role]);
      },
    },
    { xmlMode: syntax === 'xml', recognizeSelfClosing: true },
  );
  parser.end(markup);
  return `${body.join('')}\n${notes.join('')}\n`;
}

/** A table from names, given as words, to their role. */
export const rolesByName = (names: Partial<Record<Role, string>>): ReadonlyMap<string, Role> =>
  new Map(Object.entries(names).flatMap(([role, words]) => words.split(/\s+/).map((name) => [name, role as Role])));

/** The attributes of the elements of some XML, by their names without a namespace. */
export function elementsOf(xml: string, wanted: string): Attributes[] {
  const found: Attributes[] = [];
  paragraphsOf(xml, 'xml', (name, attributes) => {
    if (name.slice(name.indexOf(':') + 1) === wanted) found.push(attributes);
    return 'hidden inline';
  });
  return found;
}
