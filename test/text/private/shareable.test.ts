import assert from 'node:assert/strict';
import { shareablePieces, shareableProse } from '../../../src/text/private/shareable';
import { proseOfLines } from '../../../src/text/prose/prose';
import type { Syntax } from '../../../src/text/prose/view';
import { tokensOf } from '../../../src/text/scanner';
import { NAME, NOTES, SECRET } from './notes';

function check(note: string, view: string) {
  assert.doesNotMatch(view, SECRET);
  assert.equal(NAME.test(view), NAME.test(note), `the name is lost: ${JSON.stringify(view)}`);
  assert.equal(view.length, note.length);
}

function itShares(syntaxes: Syntax[], notes: string[]) {
  for (const note of notes) {
    it(`keeps the secrets and shares the names of ${note.slice(0, 100)}`, () => {
      for (const text of ['\n', '\r\n', '\r'].map((lineEnd) => note.replaceAll('⏎', lineEnd))) {
        for (const syntax of syntaxes) check(text, shareableProse(text, syntax));
      }
    });
  }
}

async function streamed(...pieces: string[]) {
  let view = '';
  for await (const piece of shareablePieces(pieces)) view += proseOfLines(piece);
  return view;
}

describe('shareableProse', () => {
  itShares(['plain', 'markdown'], NOTES);
  itShares(
    ['markdown', 'mdx'],
    [
      '<table><tr><th>Site</th><th>Password</th></tr><tr><td>Zorvath</td><td>marigold</td></tr></table>',
      '<table>⏎<tr>⏎<td><b>Password</b></td>⏎<td>marigold</td>⏎</tr>⏎<tr>⏎<td>Owner</td>⏎<td>Zorvath</td>⏎</tr>⏎</table>',
      '<h2>Passwords</h2>⏎<p>The bank has marigold for now.</p>⏎<h2>Trip</h2>⏎<p>Zorvath drives</p>',
      '---⏎title: Passwords⏎---⏎⏎Netflix marigold',
      '## Passwords⏎⏎```⏎# old⏎```⏎⏎marigold',
      '> Bank password⏎>⏎> marigold',
      'Zorvath came.⏎⏎%% marigold⏎⏎and buttercup',
      'Write `%%` for Zorvath, and `%%` again.',
      '```⏎password:⏎```⏎⏎Zorvath',
      'See [the page](https://example.org/reset-password) that Zorvath wrote.',
    ],
  );
  itShares(
    ['latex'],
    [
      '\\begin{tabular}{ll}⏎\\hline⏎Site & \\textbf{Password} \\\\⏎\\hline⏎Zorvath & marigold \\\\⏎Bank & buttercup⏎\\end{tabular}',
      '\\begin{longtable}{|l|l|}⏎Password & Site \\\\ marigold & Zorvath \\\\⏎\\end{longtable}',
      '\\section{Passwords}⏎The bank has marigold for now.⏎\\subsection{Mail}⏎buttercup⏎\\section{Trip}⏎Zorvath drives',
      '%% A comment⏎Zorvath drives⏎%% Another',
    ],
  );

  it('keeps the label, so that a model knows the word', () => {
    const tokens = tokensOf(shareableProse('Type your password here', 'plain'));
    assert.deepEqual(tokens, ['<code>', 'your', 'password', '<code>']);
  });

  it('keeps no label that is itself the secret', () => {
    assert.doesNotMatch(shareableProse('I set my password to secret word', 'plain'), /secret/);
  });

  it("takes a file's name for its heading", () => {
    const note = 'Netflix marigold\n\nAsk Zorvath about the others.';
    check(note, shareableProse(note, 'plain', '/home/ann/bank-passwords.txt'));
    assert.match(shareableProse(note, 'plain', '/home/ann/passwords/flowers.txt'), SECRET);
  });

  it('shares the running text of a long section', () => {
    const text = `## API keys\n\n${'Every request is signed before it is sent.\n\n'.repeat(20)}Zorvath checks them all.`;
    assert.match(shareableProse(text, 'markdown'), NAME);
  });
});

describe('shareablePieces', () => {
  it('finds the same places wherever a note is cut', async () => {
    for (const note of NOTES.filter(({ length }) => length < 1000)) {
      const lines = note.split('⏎').map((line) => `${line}\n`);
      for (let cut = 0; cut < lines.length; cut++) {
        check(lines.join(''), await streamed(lines.slice(0, cut).join(''), lines.slice(cut).join('')));
      }
    }
  });

  for (const [head, row] of [
    ['site,password\n', 'Zorvath,marigold\n'],
    ['## Passwords\n\n', '- Bank: marigold\n'],
    ['Backup codes\n\n', 'marigold\n'],
    ['-----BEGIN PRIVATE KEY-----\n', 'marigold\n'],
  ]) {
    it(`follows what is under ${head.trim()} through many pieces`, async () => {
      const pieces = [head + row.repeat(1000), row.repeat(1000), row.repeat(1000)];
      const view = await streamed(...pieces, '\n# Trip\n\nWe drove to the coast.\n');
      check(pieces.join(''), view.slice(0, pieces.join('').length));
      assert.match(view, /coast/);
    });
  }
});
