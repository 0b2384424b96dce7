import { strToU8, zipSync } from 'fflate';
import { deflateSync } from 'node:zlib';

export const zip = (files) =>
  Buffer.from(
    zipSync(
      Object.fromEntries(
        Object.entries<string | Uint8Array>(files).map(([name, data]) => [
          name,
          typeof data === 'string' ? strToU8(data) : data,
        ]),
      ),
      { mtime: '2020-01-01' },
    ),
  );

export function wrapped(paragraph, width) {
  const lines = [];
  for (const word of paragraph.split(' ')) {
    if (lines.length > 0 && lines.at(-1).length + word.length < width) lines[lines.length - 1] += ` ${word}`;
    else lines.push(word);
  }
  return lines;
}

const each = (paragraphs, before, after) => paragraphs.map((text) => before + text + after).join('');

export const html = (body) => `<!DOCTYPE html><html><head><title>Site</title></head><body>${body}</body></html>`;

export const docx = (body, parts = {}) =>
  zip({
    '[Content_Types].xml': '<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types"/>',
    'word/document.xml': `<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"><w:body>${body}</w:body></w:document>`,
    ...parts,
  });

export const odt = (body, parts = {}) =>
  zip({
    mimetype: 'application/vnd.oasis.opendocument.text',
    'content.xml': `<office:document-content><office:text>${body}</office:text></office:document-content>`,
    ...parts,
  });

/** The chapters' names sort against their order in the spine. */
export function epub(chapters, parts = {}) {
  const names = chapters.map((_, at) => `chapter ${chapters.length - at}.xhtml`);
  const items = names.map(
    (name, at) => `<item id="c${at}" href="${encodeURI(name)}" media-type="application/xhtml+xml"/>`,
  );
  const spine = names.map((_, at) => `<itemref idref="c${at}"/>`);
  return zip({
    mimetype: 'application/epub+zip',
    'META-INF/container.xml': '<container><rootfiles><rootfile full-path="book/book.opf"/></rootfiles></container>',
    'book/book.opf': `<package><manifest>${items.join('')}</manifest><spine>${spine.join('')}</spine></package>`,
    ...Object.fromEntries(
      names.map((name, at) => [`book/${name}`, `<html><head><title/></head>${chapters[at]}</html>`]),
    ),
    ...parts,
  });
}

export const notebook = (cells) =>
  JSON.stringify({ nbformat: 4, cells: cells.map(([type, source]) => ({ cell_type: type, source })) });

/** Each page is a list of ASCII lines, or a deflated content stream. An empty line is a gap. */
export function pdf(pages, trailer = '', font = '/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding') {
  const objects = [
    '<</Type/Catalog/Pages 2 0 R>>',
    `<</Type/Pages/Count ${pages.length}/Kids[${pages.map((_, at) => `${4 + 2 * at} 0 R`).join(' ')}]>>`,
    `<</Type/Font${font}>>`,
    ...pages.flatMap((page, at) => {
      const draw = () =>
        `BT /F 10 Tf 12 TL 50 800 Td ${each(
          page.map((line) => line.replace(/[()\\]/g, '\\$&')),
          '(',
          ') Tj T* ',
        )} ET`;
      const content = (Buffer.isBuffer(page) ? page : deflateSync(draw())).toString('latin1');
      return [
        `<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Resources<</Font<</F 3 0 R>>>>/Contents ${5 + 2 * at} 0 R>>`,
        `<</Filter/FlateDecode/Length ${content.length}>>\nstream\n${content}\nendstream`,
      ];
    }),
  ];
  let file = '%PDF-1.4\n';
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  for (const [at, object] of objects.entries()) {
    table += `${String(file.length).padStart(10, '0')} 00000 n \n`;
    file += `${at + 1} 0 obj\n${object}\nendobj\n`;
  }
  const end = `trailer\n<</Size ${objects.length + 1}/Root 1 0 R${trailer}>>\nstartxref\n${file.length}\n%%EOF\n`;
  return Buffer.from(file + table + end, 'latin1');
}

/** A font that draws these letters for `a`, `b` and so on. */
export function fontOf(letters) {
  const names = [...letters].map((letter) => `/uni${letter.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}`);
  return `/Subtype/Type1/BaseFont/Helvetica/FirstChar 32/LastChar 122/Widths[${'500 '.repeat(91)}]/Encoding<</Differences[97${names.join('')}]>>`;
}

export const mail = (body, headers = 'Content-Type: text/plain; charset=utf-8') =>
  `From: Ann <ann@example.org>\nSubject: Heading\nMIME-Version: 1.0\n${headers}\n\n${body}\n`.replaceAll('\n', '\r\n');

export const mbox = (messages) => each(messages, 'From ann@example.org Mon May  4 10:00:00 2026\n', '\n');

const inGroupsOf = (size, items) =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, at) => items.slice(at * size, (at + 1) * size));

/** The same paragraphs of ASCII prose as a file of each format, by extension. */
export const WRITERS = {
  txt: (paragraphs) => each(paragraphs, '', '\n'),
  md: (paragraphs) => each(paragraphs, '', '\n\n'),
  mdx: (paragraphs) => each(paragraphs, '', '\n\n'),
  rst: (paragraphs) => each(paragraphs, '', '\n\n'),
  adoc: (paragraphs) => each(paragraphs, '', '\n\n'),
  org: (paragraphs) => each(paragraphs, '', '\n\n'),
  tex: (paragraphs) => `\\documentclass{article}\n\\begin{document}\n${each(paragraphs, '', '\n\n')}\\end{document}\n`,
  html: (paragraphs) => html(each(paragraphs, '<p>', '</p>\n')),
  ipynb: (paragraphs) => notebook(paragraphs.map((text) => ['markdown', [text]])),
  docx: (paragraphs) => docx(each(paragraphs, '<w:p><w:r><w:t>', '</w:t></w:r></w:p>')),
  odt: (paragraphs) => odt(each(paragraphs, '<text:p>', '</text:p>')),
  epub: (paragraphs) => epub(inGroupsOf(100, paragraphs).map((chapter) => each(chapter, '<p>', '</p>'))),
  eml: (paragraphs) => mail(each(paragraphs, '', '\n\n')),
  mbox: (paragraphs) => mbox(inGroupsOf(8, paragraphs).map((group) => mail(each(group, '', '\n\n')))),
  pdf: (paragraphs) =>
    pdf(
      inGroupsOf(
        60,
        paragraphs.flatMap((text) => [...wrapped(text, 80), '']),
      ),
    ),
};

export const PARAGRAPHS = [
  "The ferry left before dawn, and nobody on the quay could say when it would be back. We didn't mind. There was bread in the bag, and the harbour master had lent us a long-handled net for the crabs.",
  'By noon the wind had turned. "Stay close to the wall," said Ann, who had seen the tide come in over these flats faster than a dog can run. We stayed close to the wall.',
  'Nothing else happened.',
  'In the evening we counted what we had caught, threw most of it back, and walked up the hill to find out whether the inn still had a room with a view of the sea.',
];
