import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { hasZeros } from './utf8';

// Those that people's files are in. The detector's rarer ones win only by chance, on a file with few accents.
const ENCODINGS = `utf-8 utf-16 utf-16-le utf-16-be utf-32 utf-32-le utf-32-be cp1250 cp1251 cp1252 cp1253 cp1254 cp1255
  cp1256 cp1257 cp1258 cp874 iso8859-1 iso8859-2 iso8859-5 iso8859-7 iso8859-15 koi8-r koi8-u cp866 cp850 mac-roman
  mac-cyrillic cp932 euc-jis-2004 cp949 gb18030 big5hkscs`.split(/\s+/);

const DECLARATION = /<(meta|\?xml) [^<>]{0,100}(charset|encoding)=[^<>]{1,50}>/i;

/** The detector judges a file by its start, so long stretches of ASCII, which say nothing of the encoding, are cut. */
function abridged(bytes: Uint8Array): Uint8Array {
  const ends = (run: string): string => `${run.slice(0, 40)} ${DECLARATION.exec(run)?.[0] ?? ''} ${run.slice(-40)}`;
  return iconv.encode(iconv.decode(bytes, 'latin1').replace(/[\t-~]{100,}/g, ends), 'latin1');
}

function encodingOf(bytes: Uint8Array): string {
  const sample = hasZeros(bytes) ? bytes : abridged(bytes);
  const guesses = chardet.detectAll(sample, {
    includeEncodings: ENCODINGS,
    preferSuperset: true,
    ignoreThreshold: true,
  });
  // A few curly quotes fit many code pages about as well, and one of them is by far the commonest.
  const close = guesses.filter(({ confidence }) => confidence > 0.99 * guesses[0].confidence);
  const { encoding } = close.find((guess) => guess.encoding === 'Windows-1252') ?? guesses[0];
  if (!encoding) throw new Error('it is binary data, not text');
  // The detector leaves the order of bytes to the mark, and the decoder takes this name for little-endian.
  return encoding === 'UTF-16' && bytes[0] === 0xfe ? 'utf-16be' : encoding;
}

/** A decoder for the text that starts with these bytes. */
export const decoderFor = (bytes: Uint8Array) => iconv.getDecoder(encodingOf(bytes));

/** The text of bytes that are not UTF-8. Throws if they are binary. */
export const decodeOther = (bytes: Uint8Array): string => iconv.decode(bytes, encodingOf(bytes));
