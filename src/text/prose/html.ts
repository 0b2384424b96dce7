import { anyOf, at, BLANK_LINE, BRACED, closed, firstOf, open, pattern, when, WRAP } from './rules';
import { BREAK, MARKUP, OPAQUE } from './view';

const BLOCK_TAGS = anyOf(`
  address article aside blockquote body caption center dd details div dl dt figcaption figure footer form h[1-6] head
  header hr html li main nav ol p section summary table tbody td tfoot th thead title tr ul`);
const INLINE_TAGS = anyOf('a b i u em strong span sub sup br img code kbd');
const CODE_BLOCKS = ['script', 'style', 'pre', 'textarea', 'svg', 'math'];
const CODE_SPANS = ['code', 'kbd', 'samp', 'tt', 'var'];

const ATTRIBUTES = pattern`(?:\s(?:[^<>"'{\r\n]|"[^"]*"|'[^']*'|${BRACED}|${WRAP})*)?/?>`;
/** An unfinished tag ends with its line, unless more attributes follow. */
const TAG_END = /(?<!=)>|(?=\r?\n(?![ \t]{0,80}(?:[\w:-]{1,40}=|\/?>)))/;

const startOf = (name: string): RegExp => new RegExp(pattern`<${name}(?=[\s>]|$)(?![^<>]*/>)`, 'i');

/** The dashes are left for the end to match, since `<!-->` and `<!--->` are whole comments. */
const COMMENT = /<!(?=--)/;

/** At the start of a block, these run on through blank lines. */
export const htmlBlock = at(
  '<',
  open(COMMENT, BREAK, 'markup', /-->/),
  open(/<\?(?=[a-z=])/, BREAK, 'code', /\?>/),
  open(/<!\[CDATA\[/, BREAK, 'code', /\]\]>/),
  ...CODE_BLOCKS.map((name) => open(startOf(name), BREAK, 'code', `</${name}>`)),
);

const tag = at(
  '<',
  open(COMMENT, MARKUP, 'markup', pattern`-->|${BLANK_LINE}`),
  closed(/<(?:[a-z][\w+.-]+:|[\w.+-]+@)[^\s<>]*>/i, OPAQUE, 'address'),
  ...[...CODE_SPANS, ...CODE_BLOCKS].map((name) =>
    open(startOf(name), OPAQUE, 'code', pattern`</${name}>|${BLANK_LINE}`),
  ),
  closed(new RegExp(pattern`</?${BLOCK_TAGS}${ATTRIBUTES}`, 'i'), BREAK, 'markup'),
  closed(pattern`</?(?:[A-Za-z][\w.:-]*${ATTRIBUTES}|>)`, MARKUP, 'markup'),
  // In `x<y` there is no tag.
  open(pattern`</|<[!?]|(?<!\w)<[A-Za-z]|<(?:${BLOCK_TAGS}|${INLINE_TAGS}) (?=[a-z])`, MARKUP, 'markup', TAG_END),
);

const ENTITY = /&(?:#\d+|#x[\da-f]+|[a-z][a-z\d]{1,30});/i;
const PUNCTUATION = new Map(
  Object.entries({ amp: '&', nbsp: ' ', quot: '"', ldquo: '“', rdquo: '”', mdash: '—', ndash: '–', hellip: '…' }),
);

const entity = when(ENTITY, (reader, [text]) => {
  const mark = PUNCTUATION.get(text.slice(1, -1));
  if (mark) reader.write(mark.padEnd(text.length, MARKUP));
  else reader.close(text.length, OPAQUE, 'markup');
});

const LETTER_ENTITY = /&(?:[a-z](?:acute|grave|uml|circ|tilde|cedil|ring|slash)|szlig|rsquo|apos|#39|#8217);/;
/** A view cannot spell `caf&eacute;`, and its pieces are no words. */
const wordWithEntity = closed(new RegExp(pattern`[a-z]*(?:${LETTER_ENTITY}[a-z]*)+`, 'i'), OPAQUE, 'markup');

export const html = firstOf(tag, wordWithEntity, at('&', entity));
