import { paragraphsOf, rolesByName } from './elements';
import { partOf, PROTECTED, type Members } from './zip';

const ROLES = rolesByName({
  block: 'text:p text:line-break',
  item: 'text:list-item',
  table: 'table:table',
  row: 'table:table-row',
  cell: 'table:table-cell table:covered-table-cell',
  space: 'text:s text:tab',
  note: 'text:note-body draw:text-box',
  'hidden inline': 'office:annotation office:binary-data office:scripts svg:desc svg:title text:note-citation',
  'hidden block': 'text:table-of-content text:tracked-changes',
});

export async function odtParagraphs(members: Members): Promise<string> {
  const manifest = 'META-INF/manifest.xml';
  if (members.has(manifest) && (await partOf(members, manifest)).includes('encryption-data'))
    throw new Error(PROTECTED);
  const codeStyles = new Set<string | undefined>(['Preformatted_20_Text', 'Source_20_Text']);
  return paragraphsOf(await partOf(members, 'content.xml'), 'xml', (name, attributes) => {
    const style = attributes['style:name'];
    if (style && codeStyles.has(attributes['style:parent-style-name'])) codeStyles.add(style);
    if (codeStyles.has(attributes['text:style-name'])) return name === 'text:span' ? 'code' : 'hidden block';
    if (name === 'text:h') return `heading ${Number(attributes['text:outline-level'])}`;
    return ROLES.get(name) ?? 'inline';
  });
}
