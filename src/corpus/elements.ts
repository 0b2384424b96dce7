import { Parser } from 'htmlparser2';
import { CellTexts } from './cells';
import { READING_LIMITS } from './limits';

export type Attributes = Readonly<Record<string, string | undefined>>;

/** What an element of HTML or XML does to the prose around it. */
export type Role =
  | 'inline'
  | 'space'
  | 'block'
  | `heading ${number}`
  | 'item'
  | 'table'
  | 'row'
  | 'cell'
  /** Read after the text, so that it does not interrupt its sentence. */
  | 'note'
  /** Stands for a word, but is none. */
  | 'code'
  | 'hidden inline'
  | 'hidden block';

/** What stands at either end of an element. Every other role is that of a block. */
const TEXT_OF: Readonly<Partial<Record<Role, string>>> = {
  inline: '',
  space: ' ',
  note: '',
  code: '`code`',
  'hidden inline': '',
};

const hides = (role: Role): boolean => role === 'code' || role.startsWith('hidden');

const DEEPEST_MARK = 6;

/** The marks that start the element's first line, as in Markdown. They show what a label has under it. */
function markOf(role: Role, items: number): string | undefined {
  if (role === 'item') return `${'  '.repeat(Math.min(items, DEEPEST_MARK))}- `;
  if (role.startsWith('heading')) return `${'#'.repeat(Math.min(Number(role.split(' ')[1]) || 1, DEEPEST_MARK))} `;
  return undefined;
}

/** The text of a document, one paragraph a line, without the private cells of its tables. `roleOf` is called for every element, in order. */
export function paragraphsOf(
  markup: string,
  syntax: 'html' | 'xml',
  roleOf: (name: string, attributes: Attributes) => Role,
): string {
  const body: string[] = [];
  const notes: string[] = [];
  const open: Role[] = [];
  const cells = new CellTexts(body);
  let mark = '';
  let items = 0;
  let hiding = 0;
  let inNotes = 0;
  function write(text: string): void {
    if (hiding) return;
    const isFirst = mark !== '' && /\S/.test(text);
    (inNotes ? notes : body).push(isFirst ? mark + text.trimStart() : text);
    if (isFirst) mark = '';
  }
  const parser = new Parser(
    {
      onopentag(name, attributes) {
        const role = roleOf(name, attributes);
        // The parser searches the open elements at each tag, which takes quadratic time if they are never closed.
        if (open.push(role) > READING_LIMITS.elementDepth) {
          throw new Error(`its elements are nested deeper than the limit of ${READING_LIMITS.elementDepth}`);
        }
        write(TEXT_OF[role] ?? '\n');
        cells.open(role);
        mark = markOf(role, items) ?? mark;
        if (role === 'item') items++;
        if (hides(role)) hiding++;
        if (role === 'note') inNotes++;
      },
      ontext: (text) => write(text.replace(/[\t\n\r ]{2,}|[\t\n\r]/g, ' ')),
      onclosetag() {
        const role = open.pop() ?? 'inline';
        if (hides(role)) hiding--;
        if (role === 'note') inNotes--;
        if (role === 'item') items--;
        if (markOf(role, items)) mark = '';
        cells.close(role);
        if (role !== 'code') write(TEXT_OF[role] ?? '\n');
      },
    },
    { xmlMode: syntax === 'xml', recognizeSelfClosing: true },
  );
  parser.end(markup);
  return `${body.join('')}\n${notes.join('')}\n`;
}

/** A table from names, given as words, to their role. */
export const rolesByName = (names: Partial<Record<Role, string>>): ReadonlyMap<string, Role> =>
  new Map(Object.entries(names).flatMap(([role, words]) => words!.split(/\s+/).map((name) => [name, role as Role])));

/** The attributes of the elements of some XML, by their names without a namespace. */
export function elementsOf(xml: string, wanted: string): Attributes[] {
  const found: Attributes[] = [];
  paragraphsOf(xml, 'xml', (name, attributes) => {
    if (name.slice(name.indexOf(':') + 1) === wanted) found.push(attributes);
    return 'hidden inline';
  });
  return found;
}
