import { READING_LIMITS, tooLarge } from '../limits';

/** A line of a body can start with "From " too, but has no time and year after one word. */
const SEPARATOR = /^From \S+ +[^\r\n]{0,40}\d\d:\d\d[^\r\n]{0,40}\r?\n|^From -? ?\r?\n/m;
const LONGEST_SEPARATOR = 400;

/** The messages of an mbox file, one at a time. A file with no separator is one message. */
export async function* messagesOf(chunks: AsyncIterable<Buffer>): AsyncIterable<Buffer> {
  // Latin-1 keeps every byte, and each message names its own encoding.
  let [message, rest] = ['', ''];
  let hasBareReturns: boolean | undefined;
  const finished = (end: string) => Buffer.from((message + end).replace(/^>(>*From )/gm, '$1'), 'latin1');
  for await (const chunk of chunks) {
    const text = chunk.toString('latin1');
    // The mail programs of the old Macintosh ended lines with a return alone.
    hasBareReturns ??= /^[^\n\0]*\r[^\n\0]{2,}$/.test(text.slice(0, LONGEST_SEPARATOR));
    const parts = (rest + (hasBareReturns ? text.replaceAll('\r', '\n') : text)).split(SEPARATOR);
    const last = parts.pop()!;
    for (const part of parts) {
      if (message || part.trim()) yield finished(part);
      message = '';
    }
    // An unfinished line may turn out to be a separator.
    const lineStart = last.lastIndexOf('\n') + 1;
    const cut = last.length - lineStart < LONGEST_SEPARATOR ? lineStart : last.length;
    [message, rest] = [message + last.slice(0, cut), last.slice(cut)];
    if (message.length > READING_LIMITS.documentBytes) throw tooLarge('one message', READING_LIMITS.documentBytes);
  }
  yield finished(rest);
}
