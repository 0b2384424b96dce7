import { anyOf, pattern } from '../../text/prose/rules';

// Mail programs write these in the language of their menus, whatever the language of the message.
const FROM = anyOf('from von de da van från fra od lähettäjä от від kimden feladó');
const WROTE = anyOf('wrote writes schrieb écrit escribió escreveu scritto schreef skrev kirjoitti napisał пишет писал');
const SENT = anyOf('sent get von gesendet envoyé enviado inviato verzonden skickat lähetetty отправлено');
const DEVICE = anyOf('iphone ipad android outlook smartphone phone galaxy blackberry');

const QUOTED = /^\s{0,8}>/;
const SIGNATURE = /^--\s?$/;
const DEVICE_SIGNATURE = new RegExp(pattern`^\s*${SENT} (?:\S+ ){0,3}${DEVICE}\S*(?: \S+){0,2}\s*$`, 'i');
/** Such as `-----Original Message-----`, or `Begin forwarded message:`. */
const DIVIDER = /^\s*(?:-{2,} ?\p{L}[\p{L} '’]{8,40}-{2,}|_{20,}|(?:\p{L}+ ){2,5}\p{L}+ ?:)\s*$/u;
const FROM_FIELD = new RegExp(pattern`^[\s>*]*${FROM}\s?:`, 'i');
const FIELD = /^[\s>*]*\p{L}[\p{L} -]{0,20}\s?:/u;
const WRITER = new RegExp(pattern`(?<!\p{L})${WROTE}`, 'iu');
const DATE_OR_ADDRESS = /\d\d[:.]\d\d|\b(?:19|20)\d\d\b|\d\/\d\d?\/\d\d|@/;
const LONGEST_ATTRIBUTION = 250;

/** Whether the headers of another message start here. Outlook quotes that way, and every program forwards that way. */
function startsHeaders([first = '', ...rest]: readonly string[]): boolean {
  const fields = [first, ...rest].filter((line) => FIELD.test(line));
  const hasSender = fields.some((line) => FROM_FIELD.test(line));
  if (FROM_FIELD.test(first)) return fields.length >= 3 && fields.some((line) => DATE_OR_ADDRESS.test(line));
  return DIVIDER.test(first) && (first.includes('--') || FIELD.test(rest[0] ?? '')) && hasSender && fields.length >= 2;
}

/** How many lines from here say who wrote what follows, as `On 3 May, Ann wrote:` does. A long one is wrapped. */
function lengthOfAttribution(lines: readonly string[], isWrapped: boolean): number {
  const length = /:\s*$/.test(lines[0]) ? 1 : isWrapped && !/[.!?]\s*$/.test(lines[0]) ? 2 : 0;
  const text = lines.slice(0, length).join(' ');
  if (text.length > LONGEST_ATTRIBUTION || !/:\s*$/.test(text)) return 0;
  const [isDated, leadsQuote] = [DATE_OR_ADDRESS.test(lines[0]), QUOTED.test(lines[length] ?? '')];
  if (leadsQuote) return isDated || (length === 1 && WRITER.test(text)) ? length : 0;
  return isDated && WRITER.test(text) && /@|\d:\d\d/.test(text) ? length : 0;
}

/** The lines that are looked at together. */
const WINDOW = 6;

/** The body of a message without what it quotes or forwards, and without its signature. Answers between quotes stay. */
export function ownTextOf(body: string): string {
  const lines = body.split('\n');
  const written = lines.flatMap((line, at) => (line.trim() ? at : []));
  for (const [index, at] of written.entries()) {
    if (QUOTED.test(lines[at]) || DEVICE_SIGNATURE.test(lines[at])) lines[at] = '';
    if (!lines[at]) continue;
    const ahead = written.slice(index, index + WINDOW).map((next) => lines[next]);
    const attribution = lengthOfAttribution(ahead, written[index + 1] === at + 1);
    const quotesRest = attribution > 0 && !QUOTED.test(ahead[attribution] ?? '');
    if (quotesRest || SIGNATURE.test(ahead[0]) || startsHeaders(ahead)) return lines.slice(0, at).join('\n');
    lines.fill('', at, at + attribution);
  }
  return lines.join('\n');
}
