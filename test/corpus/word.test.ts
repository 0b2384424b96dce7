import assert from 'node:assert/strict';
import { docx, zip } from './fixtures';
import { learned } from './reading';

const run = (text, properties = '') => `<w:r><w:rPr>${properties}</w:rPr><w:t>${text}</w:t></w:r>`;
const paragraph = (content, properties = '') => `<w:p>\n<w:pPr>${properties}</w:pPr>\n${content}</w:p>`;
const field = (type) => `<w:r><w:fldChar w:fldCharType="${type}"/></w:r>`;
const box = (content) => `<w:txbxContent>${content}</w:txbxContent>`;
const row = (...cells) => `<w:tr>${cells.map((text) => `<w:tc>${paragraph(run(text))}</w:tc>`).join('')}</w:tr>`;
const note = (id, text) => `<w:footnote w:id="${id}">${paragraph(run(text))}</w:footnote>`;
const reference = (id) =>
  `<w:r><w:rPr><w:vertAlign w:val="superscript"/></w:rPr><w:footnoteReference w:id="${id}"/></w:r>`;

const PARTS = {
  'word/styles.xml': `<w:styles>
    <w:style w:styleId="Key"><w:rPr><w:vanish/></w:rPr></w:style>
    <w:style w:styleId="Answer"><w:basedOn w:val="Key"/></w:style>
    <w:style w:styleId="Loop"><w:basedOn w:val="Loop"/></w:style>
    <w:style w:styleId="Verzeichnis1"><w:name w:val="toc 1"/></w:style></w:styles>`,
  'word/footnotes.xml': `<w:footnotes>${note(1, 'A note')}${note(2, 'Gone')}</w:footnotes>`,
};

/** What stands between "One " and " end". */
const CASES = [
  ['runs that split a word', run('won') + run('derful'), 'one wonderful end'],
  ['a line break', '<w:r><w:br/></w:r>', 'one | end'],
  ['tabs and hyphens', '<w:r><w:t>a</w:t><w:tab/><w:t>b</w:t><w:noBreakHyphen/><w:t>c</w:t></w:r>', 'one a b - c end'],
  ['a simple field', `<w:fldSimple w:instr="TITLE">${run('seen')}</w:fldSimple>`, 'one seen end'],
  [
    'a field within the instruction of another',
    [field('begin'), '<w:r><w:instrText>IF</w:instrText></w:r>', field('begin'), field('separate'), run('no')]
      .concat(field('end'), field('separate'), run('seen'), field('end'))
      .join(''),
    'one seen end',
  ],
  ['hidden text', run('no', '<w:vanish/>'), 'one end'],
  ['text that its style hides', run('no', '<w:rStyle w:val="Answer"/>'), 'one end'],
  [
    'text that is shown in spite of its style',
    run('seen', '<w:rStyle w:val="Key"/><w:vanish w:val="0"/>'),
    'one seen end',
  ],
  ['text that was hidden before', run('seen', '<w:rPrChange><w:rPr><w:vanish/></w:rPr></w:rPrChange>'), 'one seen end'],
  ['a style that is based on itself', run('seen', '<w:rStyle w:val="Loop"/>'), 'one seen end'],
  [
    'tracked changes',
    `<w:del>${run('no')}</w:del><w:moveFrom>${run('no')}</w:moveFrom><w:ins>${run('new ')}</w:ins><w:moveTo>${run('moved')}</w:moveTo>`,
    'one new moved end',
  ],
  [
    'a content control',
    `<w:sdt><w:sdtPr><w:alias w:val="no"/></w:sdtPr><w:sdtContent>${run('seen')}</w:sdtContent></w:sdt>`,
    'one seen end',
  ],
  ['a formula', '<m:oMath><m:r><m:t>x</m:t></m:r></m:oMath>', 'one <code> end'],
  ['code in several runs', run('npm', '<w:rStyle w:val="VerbatimChar"/>').repeat(2), 'one <code> end'],
  ['a note, and one whose mark is deleted', `${reference(1)}<w:del>${reference(2)}</w:del>`, 'one end | a note'],
  [
    'a text box, which is saved twice',
    `<w:r><mc:Choice><wp:posOffset>12</wp:posOffset>${box(paragraph(run('Boxed')))}</mc:Choice>
    <mc:Fallback>${box(paragraph(run('Boxed')))}</mc:Fallback></w:r>`,
    'one end | boxed',
  ],
  [
    'a private column in a text box',
    `<w:r>${box(`<w:tbl>${row('Site', 'Password')}${row('Bank', 'marigold')}</w:tbl>`)}</w:r>`,
    'one end | bank',
  ],
];

describe('a Word document', () => {
  for (const [kind, content, expected] of CASES) {
    it(`is read as a reader sees it, with ${kind}`, async () =>
      assert.equal(await learned('a.docx', docx(paragraph(run('One ') + content + run(' end')), PARTS)), expected));
  }

  it('joins paragraphs whose break is deleted, and leaves out the contents', async () => {
    const body =
      paragraph(run('Contents'), '<w:pStyle w:val="Verzeichnis1"/>') +
      paragraph(run('As soon'), '<w:rPr><w:del/></w:rPr>') +
      paragraph(run(' as'), '<w:tabs><w:tab/></w:tabs>') +
      paragraph(run('Next'));
    assert.equal(await learned('a.docx', docx(body, PARTS)), 'as soon as | next');
  });

  const withMain = (name, xml) =>
    zip({
      '[Content_Types].xml': '',
      '_rels/.rels': `<Relationship Type="http://example.org/officeDocument" Target="/${name}"/>`,
      [name]: xml,
    });

  it('may have its text under another name and prefix', async () => {
    const xml = `<w:document><w:body>${paragraph(run('Text'))}</w:body></w:document>`.replaceAll('w:', 'ns0:');
    assert.equal(await learned('a.docx', withMain('word/document2.xml', xml)), 'text');
  });

  it('is told from slides', () =>
    assert.rejects(learned('a.pptx', withMain('ppt/presentation.xml', '')), /not a Word/));

  it('keeps a column private through megabytes of table', async () => {
    const table = `<w:tbl>${row('Site', 'Password')}${row('Bank', 'marigold').repeat(15_000)}</w:tbl>`;
    assert.equal(await learned('a.docx', docx(table)), Array(15_000).fill('bank').join(' | '));
  });
});
