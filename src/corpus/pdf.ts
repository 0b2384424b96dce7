import { constants, inflateSync } from 'node:zlib';
import { getDocumentProxy } from 'unpdf';
import { readLeftward, runsLeftward, type TextRun, withoutArabic } from './direction';
import { damaged } from './failure';
import { READING_LIMITS, tooLarge } from './limits';
import { paragraphsOfPages, type PrintedLine } from './printed';

type Pdf = Awaited<ReturnType<typeof getDocumentProxy>>;

/** The most that Deflate can shrink anything by. */
const BEST_RATIO = 1032;

/** A page with fewer characters than this has no more than its heads and figures. */
const BARE_PAGE = 200;

/** The text of a PDF, one paragraph a line. */
export async function pdfParagraphs(bytes: Buffer): Promise<string> {
  refuseHugeStreams(bytes);
  // PDF.js asks this for the tables of Adobe's predefined encodings, and drops the text that needs one.
  let lacksCMap = false;
  class BinaryDataFactory {
    fetch({ kind }: { kind: string }): Promise<never> {
      lacksCMap ||= kind === 'cMapUrl';
      return Promise.reject(new Error('not bundled'));
    }
  }
  const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0, BinaryDataFactory }).catch(refuse);
  try {
    if (pdf.numPages > READING_LIMITS.pdfPages)
      throw new Error(`it has more than the limit of ${READING_LIMITS.pdfPages} pages`);
    const pages = [];
    for (let number = 1; number <= pdf.numPages; number++) pages.push(await linesOf(pdf, number).catch(refuse));
    const characters = pages.flat().reduce((sum, { text }) => sum + text.length, 0);
    if (lacksCMap && characters < BARE_PAGE * pages.length) {
      throw new Error(
        'its fonts use a Chinese, Japanese or Korean encoding (a predefined CMap) that Foreword cannot read',
      );
    }
    if (characters === 0) throw new Error('it has no text (a scan needs OCR first)');
    return withoutArabic(paragraphsOfPages(pages));
  } finally {
    await pdf.destroy();
  }
}

function refuse(error: Error): never {
  throw error.name === 'PasswordException' ? new Error('it is protected by a password') : damaged('a PDF', error);
}

/** PDF.js unpacks without a limit, so streams that could pass ours are tried first. It never unpacks the images. */
function refuseHugeStreams(bytes: Buffer): void {
  for (
    let start = bytes.indexOf('stream'), end;
    start >= 0;
    start = bytes.indexOf('stream', end + 'endstream'.length)
  ) {
    end = bytes.indexOf('endstream', start);
    if (end < 0) end = bytes.length;
    if ((end - start) * BEST_RATIO < READING_LIMITS.binaryBytes) continue;
    if (bytes.subarray(bytes.lastIndexOf('obj', start) + 1, start).includes('/Image')) continue;
    try {
      const packed = bytes.subarray(bytes.indexOf('\n', start) + 1, end);
      inflateSync(packed, { maxOutputLength: READING_LIMITS.binaryBytes, finishFlush: constants.Z_SYNC_FLUSH });
    } catch (error) {
      if (error instanceof RangeError) throw tooLarge('unpacked, a part of it', READING_LIMITS.binaryBytes);
    }
  }
}

async function linesOf(pdf: Pdf, number: number): Promise<PrintedLine[]> {
  const page = await pdf.getPage(number);
  const { items, styles } = await page.getTextContent();
  page.cleanup();
  const lines: (Omit<PrintedLine, 'text'> & { runs: TextRun[] })[] = [];
  for (const item of items) {
    if (!('str' in item)) continue;
    const line = lines.at(-1);
    const { str: text, height: size, width } = item;
    const [left, y] = item.transform.slice(4) as number[];
    if (!text.trim()) {
      line?.runs.push({ text: ' ', left: text ? left : -Infinity });
      continue;
    }
    const monospace = styles[item.fontName]?.fontFamily === 'monospace';
    if (!line || Math.abs(y - line.y) > 0.7 * Math.max(size, line.size)) {
      lines.push({ runs: [{ text, left }], left, right: left + width, y, size, monospace });
    } else if (size > 0.85 * line.size || y <= line.y) {
      // What is smaller and raised is the mark of a footnote.
      line.runs.push({ text, left });
      line.left = Math.min(line.left, left);
      line.right = Math.max(line.right, left + width);
      line.monospace &&= monospace;
      if (size > line.size) Object.assign(line, { size, y });
    }
  }
  return lines.map(({ runs, ...line }) => {
    const text = runs.map((run) => run.text).join('');
    if (!runsLeftward(text)) return { ...line, text: text.trim() };
    // In a mirror, such a line starts at the left margin like any other.
    return { ...line, left: -line.right, right: -line.left, text: readLeftward(runs).trim() };
  });
}
