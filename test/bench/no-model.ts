// Ghost texts that a writer of a language without a pack is shown from another language's model.
import { basename } from 'node:path';
import { keystrokesIn } from './keystrokes';
import { setsIn } from './typist';

const WORDS_OF_A_SET = 4000;

async function countIn(set) {
  let [words, ghosts, foreign] = [0, 0, 0];
  let last = '';
  for await (const { text, at, suggestions } of keystrokesIn([set], WORDS_OF_A_SET)) {
    const [ghost = ''] = suggestions.ghosts;
    const isNew = ghost !== '' && text[at - 1] + ghost !== last;
    last = ghost;
    words += Number(/^\s\S$/.test(text.slice(at, at + 2)));
    ghosts += Number(isNew);
    foreign += Number(isNew && suggestions.words[0]?.origin === 'model');
  }
  return { words, ghosts, foreign, inAThousandWords: Number(((1000 * foreign) / words).toFixed(2)) };
}

async function main() {
  const rows = {};
  for (const set of setsIn('no-model')) rows[basename(set, '.txt.gz')] = await countIn(set);
  console.table(rows);
}

void main();
