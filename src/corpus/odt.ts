import { type Attributes, byRoles, paragraphsOfXml, parseXml, rolesByName } from './elements';
import type { Role } from './paragraph-writer';
import { partOf, piecesOfPart, PROTECTED, type Members } from './zip';

const ROLES = rolesByName({
  block: 'text:p text:line-break',
  item: 'text:list-item',
  table: 'table:table',
  row: 'table:table-row',
  cell: 'table:table-cell table:covered-table-cell',
  space: 'text:s text:tab',
  note: 'text:note-body draw:text-box draw:custom-shape',
  'hidden inline': `office:annotation office:binary-data office:scripts office:automatic-styles office:forms svg:desc
    svg:title text:note-citation text:ruby-text text:placeholder text:script`,
  'hidden block': `text:table-of-content text:alphabetical-index text:illustration-index text:table-index
    text:tracked-changes`,
});

/** Learns which styles hide their text or make it code, as they are defined. */
class OdtStyles {
  private readonly kinds = new Map<string | undefined, 'code' | 'hidden' | undefined>([
    ['Preformatted_20_Text', 'code'],
    ['Source_20_Text', 'code'],
  ]);
  private defining = '';

  open(name: string, attributes: Attributes): void {
    const { kinds } = this;
    if (name === 'style:style') {
      this.defining = attributes['style:name'] ?? '';
      kinds.set(this.defining, kinds.get(this.defining) ?? kinds.get(attributes['style:parent-style-name']));
    } else if (name === 'style:text-properties' && attributes['text:display']) {
      kinds.set(this.defining, attributes['text:display'] === 'none' ? 'hidden' : undefined);
    }
  }

  roleOf(name: string, attributes: Attributes): Role | undefined {
    const isHidden = attributes['text:display'] === 'none' || attributes['text:is-hidden'] === 'true';
    const kind = isHidden ? 'hidden' : this.kinds.get(attributes['text:style-name']);
    if (!kind) return undefined;
    if (['text:p', 'text:h', 'text:section'].includes(name)) return 'hidden block';
    return kind === 'code' ? 'code' : 'hidden inline';
  }
}

export async function* odtParagraphs(members: Members): AsyncIterable<string> {
  const manifest = 'META-INF/manifest.xml';
  if (members.has(manifest) && (await partOf(members, manifest)).includes('encryption-data'))
    throw new Error(PROTECTED);
  const styles = new OdtStyles();
  if (members.has('styles.xml')) parseXml(await partOf(members, 'styles.xml'), styles);
  function roleOf(name: string, attributes: Attributes): Role {
    styles.open(name, attributes);
    const usual =
      name === 'text:h' ? (`heading ${Number(attributes['text:outline-level'])}` as const) : ROLES.get(name);
    return styles.roleOf(name, attributes) ?? usual ?? 'inline';
  }
  yield* paragraphsOfXml(piecesOfPart(members, 'content.xml'), (writer) => byRoles(writer, roleOf));
}
