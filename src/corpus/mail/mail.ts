import iconv from 'iconv-lite';
import PostalMime from 'postal-mime';
import { namesSecrets } from '../../text/private/titles';
import { decodeText } from '../decode';
import { type Attributes, paragraphsOfHtml } from '../elements';
import { damaged } from '../failure';
import { htmlRoleOf } from '../html';
import type { Role } from '../paragraph-writer';
import { type Lines, proseOfPlainText } from '../plain';
import type { Source } from '../source';
import { tidied } from '../text';
import { messagesOf } from './mailbox';
import { ownTextOf } from './own-text';

const SIGNATURE = /gmail_signature|moz-signature|protonmail_signature|\bSignature\b/;

function roleOf(name: string, attributes: Attributes): Role {
  const names = `${attributes.class} ${attributes.id}`;
  if (name === 'blockquote' || names.includes('yahoo_quoted')) return 'quote';
  return SIGNATURE.test(names) ? 'hidden block' : htmlRoleOf(name, attributes);
}

/** Apple Mail puts the length of the message before it, and notes of its own after it. */
function withoutEnvelope(bytes: Buffer): Buffer {
  const length = /^\d+ *\n/.exec(bytes.toString('latin1', 0, 20))?.[0];
  return length ? bytes.subarray(length.length, length.length + parseInt(length)) : bytes;
}

async function parse(bytes: Buffer) {
  // A message that names no encoding, or was saved again by a text editor, is decoded like any other text.
  const namesEncoding = bytes[0] < 0x80 && /charset *= *"?(?!us-ascii)\w/i.test(bytes.toString('latin1'));
  const message = namesEncoding ? bytes : await decodeText(bytes).catch(() => bytes);
  return PostalMime.parse(message, { forceRfc822Attachments: true }).catch((error) => {
    throw damaged('mail', error);
  });
}

/** Some versions of Node decode Windows-1252 as Latin-1, which turns its quotes and dashes into controls. */
const withWindowsMarks = (text: string): string =>
  text.replace(/[\x80-\x9f]/g, (control) => iconv.decode(Buffer.from(control, 'latin1'), 'cp1252'));

/** The shareable prose of what the sender of each message wrote. */
export async function* mailProse({ chunks, path }: Source, lines: Lines): AsyncIterable<string> {
  for await (const bytes of messagesOf(chunks)) {
    const { text, html, subject = '' } = await parse(withoutEnvelope(bytes));
    const isPlain = !!text?.trim();
    const body = ownTextOf(withWindowsMarks(isPlain ? tidied(text!) : paragraphsOfHtml(html ?? '', roleOf)));
    // A subject is not learned, but it is a heading to what is under it.
    const title = subject.replace(/[\\/.]/g, ' ');
    yield* proseOfPlainText([body], namesSecrets(title) ? title : path, isPlain ? lines : 'items');
  }
}
