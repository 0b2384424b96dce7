import { zipSync, type Zippable } from 'fflate';
import mammoth from 'mammoth';
import { damaged } from './failure';
import { htmlParagraphs } from './html';
import { READING_LIMITS, tooLarge } from './limits';
import { wholeOf } from './source';
import type { Members } from './zip';

const OPTIONS = {
  styleMap: [
    "p[style-name='Source Code'] => pre",
    "p[style-name='Code'] => pre",
    "p[style-name='HTML Preformatted'] => pre",
    "p[style-name^='toc '] => nav",
    "r[style-name='Verbatim Char'] => code",
    "r[style-name='HTML Code'] => code",
  ],
  includeEmbeddedStyleMap: false,
  convertImage: mammoth.images.imgElement(() => Promise.resolve({ src: '' })),
};

/** Mammoth unpacks without a limit, so it is given an archive of just the XML, unpacked here. */
export async function docxParagraphs(members: Members): Promise<string> {
  const parts = [...members].filter(([name]) => /^(word\/(_rels\/)?|_rels\/)?[^/]*\.(xml|rels)$/.test(name));
  const sources = parts.map(([name, open]) => ({ name, source: open() }));
  const bytes = sources.reduce((sum, { source }) => sum + source.bytes!, 0);
  if (bytes > READING_LIMITS.wordXmlBytes) throw tooLarge('unpacked, its text', READING_LIMITS.wordXmlBytes);
  const xml: Zippable = {};
  for (const { name, source } of sources) xml[name] = await wholeOf(source, READING_LIMITS.wordXmlBytes);
  const buffer = Buffer.from(zipSync(xml, { level: 0 }));
  const html = await mammoth.convertToHtml({ buffer }, OPTIONS).catch((error) => {
    throw damaged('a Word document', error);
  });
  return htmlParagraphs(html.value);
}
