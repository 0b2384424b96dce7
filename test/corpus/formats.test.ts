import assert from 'node:assert/strict';
import { deflateSync, gzipSync } from 'node:zlib';
import manifest from '../../package.json';
import { EXTENSIONS } from '../../src/corpus/formats';
import { epub, fontOf, html, notebook, odt, PARAGRAPHS, pdf, WRITERS, zip } from './fixtures';
import { learned, spelledOut } from './reading';

describe('formats', () => {
  for (const [extension, write] of Object.entries(WRITERS)) {
    it(`learns the same from .${extension}, alone, gzipped and in a zip`, async () => {
      const [name, content] = [`My notes.${extension.toUpperCase()}`, write(PARAGRAPHS)];
      assert.equal(await learned(name, content), spelledOut(PARAGRAPHS));
      assert.equal(await learned(`${name}.gz`, gzipSync(content)), spelledOut(PARAGRAPHS));
      assert.equal(await learned('all.zip', zip({ [name]: content })), spelledOut(PARAGRAPHS));
    });
  }

  for (const extension of ['txt', 'html', 'docx', 'odt', 'epub', 'eml', 'mbox', 'pdf']) {
    it(`knows .${extension} by its content when the name does not say`, async () => {
      assert.equal(await learned('thesis', WRITERS[extension](PARAGRAPHS)), spelledOut(PARAGRAPHS));
    });
  }

  it("offers training in the Explorer's menu for every format", () => {
    const listed = /resourceExtname =~ [^(]*\(([^)]*)\)/.exec(JSON.stringify(manifest.contributes.menus))[1].split('|');
    assert.deepEqual(listed.sort(), [...Object.values(EXTENSIONS).flat(), 'gz'].sort());
  });

  it('leaves out the code of Markdown and its relatives', async () => {
    for (const name of ['a.md', 'a.markdown', 'a.mdx', 'a.qmd', 'a.Rmd']) {
      assert.equal(await learned(name, 'Before.\n\n```{r}\nplot(cars)\n```\n\nAfter.\n'), 'before . | after .');
    }
  });

  it('takes only the Markdown cells of a notebook', async () => {
    const cells = [
      ['markdown', ['as soon\n', 'as we can']],
      ['code', ['import os']],
      ['markdown', 'Done'],
    ];
    assert.equal(await learned('a.ipynb', notebook(cells)), 'as soon as we can | done');
  });

  it('takes only the prose of a web page', async () => {
    const body = `<nav><a href="/">Home</a></nav><script>let a = '<p>no</p>'</script><h1>Caf&eacute;</h1>
      <p>Run <code>npm test</code> un<b>til</b>\n it passes<sup>1</sup>.<pre>make all</pre><p hidden>secret<ul><li>tea<li>milk</ul>`;
    assert.equal(await learned('a.html', html(body)), 'café | run <code> until it passes . | tea | milk');
  });

  it('reads the notes of an .odt after its text, and leaves out comments and code', async () => {
    const body = `<text:p>As<text:s/>soon<text:note><text:note-citation>1</text:note-citation><text:note-body><text:p>A
      note</text:p></text:note-body></text:note> as<office:annotation><text:p>Fix</text:p></office:annotation> we can</text:p>
      <text:p text:style-name="Preformatted_20_Text">make all</text:p>`;
    assert.equal(await learned('a.odt', odt(body)), 'as soon as we can | a note');
  });

  it('leaves out the hidden and deleted text of an .odt', async () => {
    const hidden = '<style:style style:name="Key"><style:text-properties text:display="none"/></style:style>';
    const body = `<style:style style:name="T1" style:parent-style-name="Key"/>
      <text:tracked-changes><text:p>Deleted</text:p></text:tracked-changes>
      <text:p>As soon<text:span text:style-name="T1"> no</text:span> as</text:p>
      <text:section text:display="none"><text:p>Never</text:p></text:section>`;
    assert.equal(await learned('a.odt', odt(body, { 'styles.xml': hidden })), 'as soon as');
  });

  for (const form of ['NFC', 'NFD']) {
    it(`finds a chapter whose name is in ${form}, in a zip that does not say that it is UTF-8`, async () => {
      const book = epub([], {
        'book/book.opf': '<item id="c" href="K%C3%A4pitel.xhtml" media-type="text/html"/><itemref idref="c"/>',
        ['book/Käpitel.xhtml'.normalize(form)]: '<p>One</p>',
      });
      for (let at = -1; (at = book.indexOf('PK\x01\x02', at + 1)) >= 0;) book[at + 9] = 0;
      assert.equal(await learned('a.epub', book), 'one');
    });
  }

  it('reads the chapters of a book in the order of its spine', async () => {
    assert.equal(await learned('a.epub', epub(['<p>One</p>', '<p>Two</p>'])), 'one | two');
  });

  it("leaves out the marks of a book's notes", async () => {
    assert.equal(await learned('a.epub', epub(['<p>Care<a epub:type="noteref">1</a></p>'])), 'care');
  });

  it('joins the lines and words of a PDF across pages, without heads and page numbers', async () => {
    const pages = [
      [
        'Annual report',
        '',
        'We had a well-known problem with the most impor-',
        'tant of our machines, and it was just as well-',
        '',
        '1',
      ],
      ['Annual report', '', 'known to the people who had built it for us.', '', '2'],
    ];
    const text = `We had a well-known problem with the most important of our machines, and it was just as well-known to the people who had built it for us.`;
    assert.equal(await learned('a.pdf', pdf(pages)), spelledOut([text]));
  });

  it('reads a Hebrew PDF from the right, though it is drawn from the left', async () => {
    const line = deflateSync(
      'BT /F 10 Tf 50 800 Td (fe) Tj 40 0 Td (NEW) Tj 40 0 Td (YORK) Tj 40 0 Td (dcba dcba) Tj ET',
    );
    assert.equal(await learned('a.pdf', pdf([line], '', fontOf('שלוםאב'))), 'שלום שלום new york אב');
  });

  it('takes from a zip what it would from a folder', async () => {
    const members = { 'b.md': 'Two', 'a.zip': zip({ '../a.txt': 'One' }), 'c.js': 'no', '__MACOSX/b.md': 'no' };
    assert.equal(await learned('a.zip', zip(members)), 'one | two');
  });
});
