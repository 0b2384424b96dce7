import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { predictorWith, Writer } from './writer';

const TEXTS = ['letter', 'notes', 'story'].map((name) =>
  readFileSync(join(__dirname, '..', 'fixtures', 'typing', `${name}.md`), 'utf8').replaceAll('\r\n', '\n'),
);

/** Shorter ghost text is not worth reaching for Tab. */
const WORTH_A_KEY = 4;

/** Types each text into a new document, key by key until the word has been offered. Gives percentages. */
async function typeTexts() {
  const tally = { words: 0, first: 0, listed: 0, letters: 0, saved: 0, ghosts: 0, rightGhosts: 0, ghostSaved: 0 };
  for (const text of TEXTS) {
    const writer = new Writer(await predictorWith(), '▮');
    for (const { 0: word, index } of text.matchAll(/\p{L}+/gu)) {
      tally.words++;
      tally.letters += word.length;
      let [wasFirst, wasGhost] = [false, false];
      for (let typed = 0; typed < word.length && !(wasFirst && wasGhost); typed++) {
        writer.type(text.slice(writer.cursor, index + typed));
        const { words, ghost } = await writer.offer(3);
        if (typed === 0 && words[0] === word) tally.first++;
        if (typed === 0 && words.includes(word)) tally.listed++;
        if (!wasFirst && (wasFirst = words[0] === word)) tally.saved += word.length - typed;
        if (ghost.length < WORTH_A_KEY || wasGhost) continue;
        tally.ghosts++;
        if (!(wasGhost = /^\p{L}*/u.exec(ghost)[0] === word.slice(typed))) continue;
        tally.rightGhosts++;
        tally.ghostSaved += word.length - typed;
      }
    }
  }
  return {
    firstBeforeAnyLetter: (100 * tally.first) / tally.words,
    amongThreeBeforeAnyLetter: (100 * tally.listed) / tally.words,
    lettersSavedByFirstWord: (100 * tally.saved) / tally.letters,
    lettersSavedByGhostText: (100 * tally.ghostSaved) / tally.letters,
    ghostTextsRight: (100 * tally.rightGhosts) / tally.ghosts,
  };
}

/** A little below what is measured, and the last one lower, since eagerness trades it for letters saved. */
const FLOORS = {
  firstBeforeAnyLetter: 29,
  amongThreeBeforeAnyLetter: 45.5,
  lettersSavedByFirstWord: 65,
  lettersSavedByGhostText: 19,
  ghostTextsRight: 60,
};

describe('typing a letter, notes and a story', () => {
  let figures;
  before(async () => {
    figures = await typeTexts();
  });

  for (const [name, floor] of Object.entries(FLOORS)) {
    it(`keeps ${name} at ${floor}% or more`, () => assert.ok(figures[name] >= floor, `it is ${figures[name]}%`));
  }
});
