import type { Reader } from './reader';
import { anyOf, pattern } from './rules';
import { BREAK, MARKUP, OPAQUE } from './view';

/** After these, a value is a secret even if it is a plain word. */
const CERTAIN = pattern`
  pass(?:wor[dt]|phrase|code|wd)|pwd|kennwort|salasana(?:ni|si|mme)?|salalause|пароль|
  (?<=(?:api|access|secret|private|licen[cs]e)[ _-]?)key|(?<=(?:api|access|auth)[ _-]?)token|(?<=client[ _-]?)secret`;
/** These are everyday words too, so the value has to look the part. */
const LIKELY = pattern`
  (?<![a-z])(?:token|secret|key|pin|pass|pw)(?:[ -](?:code|number|koodi))?|
  schlüssel|geheimzahl|avain|tunnusluku|токен|ключ|секрет|пин(?:-код)?`;

const STEMS = 'pass pw key token secret pin kennw schlüs geheimz salas salal avain tunnusl парол токен ключ секрет пин';
const cased = (stem: string): string =>
  `[${stem[0]}${stem[0].toUpperCase()}](?:${stem.slice(1)}|${stem.slice(1).toUpperCase()})`;

/** Finds a character of every label. */
export const LABEL_TRIGGER = STEMS.split(' ').map(cased).join('|');

const MARKS = pattern`(?:[*_"'”]|</?[a-z]+>|\})*`;
const SPACE = /(?:[ \t]|[ \t]?\r?\n[ \t>]*)/;
const VERB = anyOf('is was ist lautet это (?<=(?:sana|sanani|sanasi|sanamme|lause|koodi|luku|avain)\\s+)(?:on|oli)');
/** As in `password for the router`. */
const OWNER = pattern`(?: ${anyOf('for to of für zum от для')}(?: [\p{L}\d.@-]+){1,3}?(?=${MARKS}:| ${VERB}\s))?`;

const LABELLED = new RegExp(
  pattern`
    (?<label>[^\s\x60[\]<>|$\\]{0,80}?(?:(?<certain>${CERTAIN})|${LIKELY}))
    (?<gap>${OWNER}${MARKS}(?:
      (?<sign>[ \t]*(?::=?|=>?)${MARKS}[ \t]*(?:\r?\n[ \t]*(?=[\p{L}\d]\S*[ \t]*(?:[\r\n]|$)))?)|
      (?<verb>${SPACE}${VERB}(?: now)?:?${SPACE}|[ \t]+[-–—|][ \t]+)|
      [ \t]+
    )[*]*)
    (?<value>"[^"\r\n]+"|'[^'\r\n]+'|“[^”\r\n]+”|\x60[^\x60\r\n]+\x60|(?:(?!\]\(|</)\S)*)
    (?<more>(?: [\p{L}\d-]+){0,11})`,
  'iuy',
);

/** What people say about a password, rather than the password. */
const ORDINARY = new RegExp(
  pattern`^(?:\p{L}{1,3}|\p{L}+(?:ed|ing|ly|[ai]ble|ive|less)|${anyOf(`
    also always never often still then that this these those your their what when where which while with without from
    just only very more most much many some none such like about there here they been being both either once used
    wrong right correct incorrect valid invalid weak strong long short good fine easy hard safe unsafe secure insecure
    empty blank null true false same different similar simple complex unique random secret private public optional
    mandatory necessary important sufficient enough case sent kept lost known unknown shown hidden given stolen chosen
    written forgotten reset part present enter type click choose make please string under after before below above
    nicht eine sehr falsch richtig sicher unsicher leer kurz lang gültig ungültig abgelaufen erforderlich noch auch
    väärä väärin oikea oikein liian vahva heikko tyhjä pakollinen vanhentunut oltava
    неверный верный слишком должен нужен может`)})$`,
  'iu',
);

/** How much of the text after a label is a secret, if any. */
function lengthOfValue({ label, certain, sign, verb, value, more }: Record<string, string>): number | undefined {
  if (value === '') return certain && sign ? 0 : undefined;
  const word = value.replace(/[.,;:!?)*]+$/, '');
  const isQuoted = /^["'“`]/.test(word);
  const isOdd = word.length > 3 && /\d|\p{L}[!#$%^&*@+=]\p{L}/u.test(word) && !/^\d+-\p{Ll}+$|^\[|</u.test(word);
  if (!sign && !verb) return isOdd && (certain || /^(?:pin|пин)/i.test(label)) ? word.length : undefined;
  if (isOdd || (certain && isQuoted)) return value.length;
  if (/^[^\p{L}]*$|^\[/u.test(word) || (ORDINARY.test(word) && !(certain && sign && startsPhrase(word, more))))
    return undefined;
  if (!certain) return sign && more === '' ? word.length : undefined;
  return word.length + (word === value && (sign || /phrase|lause/i.test(certain)) ? more.length : 0);
}

/** `password: correct horse`, but not `password: the one that you chose`. */
const startsPhrase = (word: string, more: string): boolean =>
  more === '' || (word.length > 3 && !more.split(' ').some((other) => ORDINARY.test(other)));

/** Reads a label such as `password:` or `my PIN is`, and masks the value after it. */
export function labelledSecret(reader: Reader): boolean {
  const parts = reader.match(LABELLED)?.groups;
  const length = parts && lengthOfValue(parts);
  if (!parts || length === undefined) return false;
  const gap = parts.gap
    .replace(/[\r\n]/g, reader.state.line === 'soft' ? ' ' : BREAK)
    .replace(/<.*?>|\}/g, (mark) => MARKUP.repeat(mark.length))
    .replace('| ', BREAK + BREAK);
  // A label such as `DB_PASSWORD` or `a.org/?user=ann&token` is no prose itself.
  if (/^[\p{L} -]+$/u.test(parts.label)) reader.write(parts.label);
  else reader.mask(parts.label.length, OPAQUE, 'address');
  reader.write(gap.slice(0, -1));
  // The cursor is in the secret before its first character is typed.
  reader.mask(1, gap.slice(-1), 'secret');
  reader.mask(length, OPAQUE, 'secret');
  return true;
}
