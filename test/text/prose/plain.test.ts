import { itIsIn, itReads } from './cursor';

describe('plain text', () => {
  itIsIn('prose', 'plain', [
    '    It was as soon as pos▮',
    'Let $a + be▮$ hold',
    '```⏎no fen▮',
    '`half a spa▮',
    "an `old quote' and th▮ `next'",
    '---⏎title: My fi▮',
  ]);
  itIsIn('code', 'plain', ['run `npm in▮stall` now']);
  itIsIn('address', 'plain', ['Ann<ann@exa▮', '[link](./do▮']);
  itIsIn('secret', 'plain', ['<b>Tulip9x!q▮</b>']);
  itReads('plain', [
    ['as soon⏎as ▮', 'as soon as'],
    ['as soon⏎    as ▮', 'as soon as'],
    ['as soon⏎▮', 'as soon'],
    ['one⏎⏎two', 'one ¶ two'],
    ['one⏎ ⏎⏎two', 'one ¶ two'],
    ['- milk⏎- ▮', 'milk ¶'],
    ['1. milk⏎2) tea', 'milk ¶ tea'],
    ['Title⏎-----⏎Text', 'title ¶ text'],
    ['use `a b`, then', 'use <code> , then'],
  ]);
});

describe('commit messages', () => {
  itIsIn('markup', 'commit', ['Fix it⏎⏎# Please ent▮']);
  itIsIn('code', 'commit', ['Fix it⏎# ------------------------ >8 ------------------------⏎diff⏎⏎+some te▮']);
  itIsIn('prose', 'commit', ['Fix th▮⏎# Please enter', '# Please enter⏎Fix th▮', 'Fix #12 and th▮']);
  itReads('commit', [['Fix it⏎⏎# On branch main⏎Because', 'fix it ¶ because']]);
});
