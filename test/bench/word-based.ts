// A stand-in for VS Code's word-based suggestions behind the typist's protocol: once a letter is typed, the words of the
// open documents that begin so, those in the typed case first, then by the alphabet. Saved documents count as open.
import { createInterface } from 'node:readline';

const WORD = /[\p{L}\p{N}_]+/gu;

let [known, saved, typed] = [new Set<string>(), new Set<string>(), ''];

function type(text) {
  const words = (typed + text).match(WORD) ?? [];
  typed = /[\p{L}\p{N}_]$/u.test(typed + text) ? words.pop() : '';
  for (const word of words) known.add(word);
  const prefix = typed.toLowerCase();
  const fitting = [...known].filter((word) => prefix && word !== typed && word.toLowerCase().startsWith(prefix));
  fitting.sort((a, b) => +b.startsWith(typed) - +a.startsWith(typed) || (a.toLowerCase() < b.toLowerCase() ? -1 : 1));
  return { words: fitting.slice(0, 5), ghost: '' };
}

createInterface({ input: process.stdin }).on('line', (line) => {
  const request = JSON.parse(line);
  if ('open' in request) [known, typed] = [new Set(saved), ''];
  if ('save' in request) saved = known;
  console.log(JSON.stringify('type' in request ? type(request.type) : {}));
});
