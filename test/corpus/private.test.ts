import assert from 'node:assert/strict';
import { PIECE } from '../../src/corpus/limits';
import { NAME, NOTES, SECRET } from '../text/private/notes';
import { docx, epub, html, notebook, odt, PARAGRAPHS, wrapped, WRITERS } from './fixtures';
import { learned } from './reading';

const tableOf = (rows, table, row, cell, text) =>
  `<${table}>${rows.map((cells) => `<${row}>${cells.map((value) => `<${cell}>${text(value)}</${cell}>`).join('')}</${row}>`).join('')}</${table}>`;
const htmlTable = (rows) => tableOf(rows, 'table', 'tr', 'td', (text) => `<p>${text}</p>`);
const wordParagraph = (text, style = 'Normal') =>
  `<w:p><w:pPr><w:pStyle w:val="${style}"/></w:pPr><w:r><w:t>${text}</w:t></w:r></w:p>`;

const TABLES = {
  html: (rows) => html(htmlTable(rows)),
  epub: (rows) => epub([htmlTable(rows)]),
  docx: (rows) => docx(tableOf(rows, 'w:tbl', 'w:tr', 'w:tc', wordParagraph)),
  odt: (rows) =>
    odt(tableOf(rows, 'table:table', 'table:table-row', 'table:table-cell', (text) => `<text:p>${text}</text:p>`)),
};

const SECTIONS = {
  html: html('<h2>Passwords</h2><p>The bank has marigold for now.</p><h2>Trip</h2><p>Zorvath drives</p>'),
  docx: docx(
    wordParagraph('Passwords', 'Heading2') +
      wordParagraph('Mail is as before.') +
      wordParagraph('The bank has marigold for now.') +
      wordParagraph('Trip', 'Heading2') +
      wordParagraph('Zorvath drives'),
  ),
  odt: odt(
    '<text:h text:outline-level="1">Passwords</text:h><text:h text:outline-level="2">Bank</text:h>' +
      '<text:p>marigold</text:p><text:h text:outline-level="1">Zorvath</text:h>',
  ),
  ipynb: notebook(['## Passwords', 'marigold', '## Zorvath'].map((text) => ['markdown', text])),
};

async function check(name, content, options?) {
  const text = await learned(name, content, options);
  assert.doesNotMatch(text, SECRET);
  assert.match(text, /zorvath/);
}

describe('private text in a corpus', () => {
  for (const [extension, write] of Object.entries(TABLES)) {
    it(`leaves out a labelled column or row of a table in .${extension}`, async () => {
      const lines = (...rows: string[]) => write(rows.map((row) => row.split(',')));
      await check(`a.${extension}`, lines('Site,Password', ...Array(300).fill('Bank,buttercup'), 'Zorvath,marigold'));
      await check(`a.${extension}`, lines('Site,Bank', 'Password,marigold', 'Owner,Zorvath'));
      await check(`a.${extension}`, lines('Site,User,Password', 'Zorvath,ann,buttercup', 'ann,marigold'));
    });
  }

  for (const [extension, content] of Object.entries(SECTIONS)) {
    it(`leaves out a labelled section in .${extension}`, () => check(`a.${extension}`, content));
  }

  for (const [extension, write] of Object.entries(WRITERS)) {
    it(`leaves out the value under a label in .${extension}`, () =>
      check(`a.${extension}`, write([...PARAGRAPHS, 'Bank password', 'marigold', 'We met Zorvath today.'])));
  }

  it('does not take inline code for a label', async () =>
    assert.equal(await learned('a.html', htmlTable([['<code>ls</code>', 'Lists files']])), '<code> | lists files'));

  it("takes a file's name for its heading", () => check('Passwords.txt', 'Bank marigold\nAsk Zorvath about it.'));

  it('tells the items under a label from those beside it', () =>
    check('a.html', html('<ul><li>Passwords<ul><li>Bank Marigold</li></ul></li><li>Call Zorvath</li></ul>')));

  it('finds the same places in plain text, however its lines are read', async () => {
    const prose = PARAGRAPHS.map((paragraph) => wrapped(paragraph, 40).join('\n')).join('\n\n');
    for (const note of NOTES) {
      for (const lines of ['auto', 'wrapped', 'items']) {
        const text = await learned('a.txt', `${prose}\n\n${note.replaceAll('⏎', '\r\n')}\n`, { lines });
        assert.doesNotMatch(text, SECRET, note);
        assert.equal(text.includes('zorvath'), NAME.test(note), note);
      }
    }
  });

  it('follows a column from one piece of a large file into the next', () =>
    check('a.txt', `site\tpassword\n${`Zorvath\t${'marigold '.repeat(9)}\n`.repeat(PIECE / 80)}`));
});
