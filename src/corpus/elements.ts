import { Parser } from 'htmlparser2';
import { READING_LIMITS } from './limits';
import { ParagraphWriter, type Role } from './paragraph-writer';

export type Attributes = Readonly<Record<string, string | undefined>>;

/** Is told of the elements and the text of HTML or XML, in order. */
export interface ElementHandler {
  open(name: string, attributes: Attributes): void;
  text?(text: string): void;
  close?(name: string): void;
}

function parserFor(handler: ElementHandler, syntax: 'html' | 'xml'): Parser {
  let depth = 0;
  return new Parser(
    {
      onopentag(name, attributes) {
        // The parser searches the open elements at each tag, which takes quadratic time if they are never closed.
        if (++depth > READING_LIMITS.elementDepth) {
          throw new Error(`its elements are nested deeper than the limit of ${READING_LIMITS.elementDepth}`);
        }
        handler.open(name, attributes);
      },
      ontext: (text) => handler.text?.(text),
      onclosetag(name) {
        // A tag that the text ends in the middle of is closed without having been opened.
        if (depth === 0) return;
        depth--;
        handler.close?.(name);
      },
    },
    { xmlMode: syntax === 'xml', recognizeSelfClosing: true },
  );
}

export const parseXml = (xml: string, handler: ElementHandler): void => parserFor(handler, 'xml').end(xml);

type RoleOf = (name: string, attributes: Attributes) => Role;

/** For markup in which an element's name and attributes tell all. */
export const byRoles = (writer: ParagraphWriter, roleOf: RoleOf): ElementHandler => ({
  open: (name, attributes) => writer.open(roleOf(name, attributes)),
  text: (text) => writer.text(text),
  close: () => writer.close(),
});

export function paragraphsOfHtml(html: string, roleOf: RoleOf): string {
  const writer = new ParagraphWriter();
  parserFor(byRoles(writer, roleOf), 'html').end(html);
  return writer.end();
}

/** What a handler writes of some XML, as the XML arrives. Its markup can be a hundred times the size of its text. */
export async function* paragraphsOfXml(
  xml: AsyncIterable<string>,
  handlerFor: (writer: ParagraphWriter) => ElementHandler,
): AsyncIterable<string> {
  const writer = new ParagraphWriter();
  const parser = parserFor(handlerFor(writer), 'xml');
  for await (const piece of xml) {
    parser.write(piece);
    yield writer.take();
  }
  parser.end();
  yield writer.end();
}

/** A table from names, given as words, to their role. */
export const rolesByName = (names: Partial<Record<Role, string>>): ReadonlyMap<string, Role> =>
  new Map(Object.entries(names).flatMap(([role, words]) => words!.split(/\s+/).map((name) => [name, role as Role])));

const withoutPrefix = (name: string): string => name.slice(name.indexOf(':') + 1);

/** The attributes of the elements of some XML, by their names without a namespace. */
export function elementsOf(xml: string, wanted: string): Attributes[] {
  const found: Attributes[] = [];
  parseXml(xml, { open: (name, attributes) => void (withoutPrefix(name) === wanted && found.push(attributes)) });
  return found;
}
