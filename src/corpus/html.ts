import { paragraphsOfHtml, rolesByName, type Attributes } from './elements';
import type { Role } from './paragraph-writer';

const ROLES = rolesByName({
  block: `address article aside blockquote body br caption center dd details div dl dt fieldset figcaption figure footer
    form header hr legend main ol p section summary ul`,
  item: 'li',
  table: 'table',
  row: 'tr',
  cell: 'td th',
  code: 'code kbd math samp tt var',
  // Superscripts are nearly always the marks of footnotes.
  'hidden inline': 'audio button canvas del iframe object rp rt script select style sup svg template video',
  'hidden block': 'nav noscript pre textarea title xmp',
});

export function htmlRoleOf(name: string, attributes: Attributes): Role {
  const role = ROLES.get(name) ?? (/^h[1-6]$/.test(name) ? `heading ${Number(name[1])}` : 'inline');
  const hidden = 'hidden' in attributes || attributes['aria-hidden'] === 'true' || attributes.role === 'navigation';
  if (hidden || /display: *none|visibility: *hidden/i.test(attributes.style ?? ''))
    return ['inline', 'code', 'hidden inline'].includes(role) ? 'hidden inline' : 'hidden block';
  // Formulas are left as TeX for a script to draw, and links to a heading or back from a note are signs, not words.
  if (/(^|\s)(math|katex)(\s|$)/.test(attributes.class ?? '')) return 'code';
  const purpose = [attributes.class, attributes.role, attributes['epub:type'], attributes.href].join();
  if (/headerlink|noteref|backlink|#(foot|end)note-ref/.test(purpose) && name === 'a') return 'hidden inline';
  return role;
}

export const htmlParagraphs = (html: string): string => paragraphsOfHtml(html, htmlRoleOf);
