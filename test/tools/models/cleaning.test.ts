import assert from 'node:assert/strict';
import { proseOfLines } from '../../../src/text/prose/prose';
import { Cleaning } from '../../../src/tools/models/cleaning';
import { loadDictionary } from '../../../src/tools/models/dictionary';
import { withoutUnwanted } from '../../../src/tools/models/ngrams';
import { recipeOf } from '../../../src/tools/models/recipe';

/** Long enough that a word seen twice is not an established term. */
const BACKGROUND = `${'a '.repeat(600_000)}${"the weather doesn't matter. ".repeat(100)}`;

const TEXTS = {
  manual: `${BACKGROUND} A manger in Tbilisi. Run kubectl in Zorvath. The weathr, the accomodation, i'th morning.`,
  story: `${BACKGROUND} Run kubectl with O'Zorvath. The weathr doesnt matter tomorrer.`,
  'commits-tool': 'Thank Ingrid Quennell for the rhubarb, and for the weather.',
  ...Object.fromEntries(Array.from({ length: 9 }, (_, index) => [`short-${index}`, 'Run kubectl.'])),
};

describe("cleaning a corpus's vocabulary", () => {
  let unwantedIn;

  before(async () => {
    const sources = Object.entries(TEXTS).map(([name, view]) => ({ name, view }));
    const cleaning = new Cleaning(sources, await loadDictionary(recipeOf('en').cleaning!), ['commits-*']);
    unwantedIn = (name) => [...cleaning.unwantedIn(name)].sort();
  });

  it('drops misspellings and dialect, and keeps rare words, names and shared terms', () => {
    assert.deepEqual(unwantedIn('manual'), ['accomodation', "i'th", 'weathr']);
    assert.deepEqual(unwantedIn('story'), ['doesnt', 'tomorrer', 'weathr']);
  });

  it('drops the names in a personal source, and keeps its ordinary words', () => {
    assert.deepEqual(unwantedIn('commits-tool'), ['ingrid', 'quennell']);
  });

  it('puts code in the place of an unwanted word, whatever its case', () => {
    const text = 'Teh end.\nOf teh tehsil.';
    const cleaned = withoutUnwanted(text, { view: proseOfLines(text), unwanted: new Set(['teh']) });
    assert.equal(cleaned, '`code` end.\nOf `code` tehsil.');
  });
});
