import { paragraphsOf, rolesByName, type Attributes, type Role } from './elements';

const ROLES = rolesByName({
  block: `address article aside blockquote body br caption center dd details div dl dt fieldset figcaption figure footer
    form h1 h2 h3 h4 h5 h6 header hr legend li main ol p section summary table td th tr ul`,
  code: 'code kbd math samp tt var',
  // Superscripts are nearly always the marks of footnotes.
  'hidden inline': 'audio button canvas del iframe object rp rt script select style sup svg template video',
  'hidden block': 'nav noscript pre textarea title xmp',
});

function roleOf(name: string, attributes: Attributes): Role {
  const role = ROLES.get(name) ?? 'inline';
  const hidden = 'hidden' in attributes || attributes['aria-hidden'] === 'true' || attributes.role === 'navigation';
  if (hidden) return role === 'block' ? 'hidden block' : 'hidden inline';
  // Formulas are left as TeX for a script to draw, and links to a heading or back from a note are signs, not words.
  if (/(^|\s)(math|katex)(\s|$)/.test(attributes.class ?? '')) return 'code';
  const purpose = [attributes.class, attributes.role, attributes['epub:type'], attributes.href].join();
  if (/headerlink|noteref|backlink|#(foot|end)note-ref/.test(purpose) && name === 'a') return 'hidden inline';
  return role;
}

export const htmlParagraphs = (html: string): string => paragraphsOf(html, 'html', roleOf);
