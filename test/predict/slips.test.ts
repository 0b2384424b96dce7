import assert from 'node:assert/strict';
import { offerAt, predictorWith, Writer } from './writer';

const corrects = (marked, word) =>
  it(`lists ${word} at "${marked}", as a correction`, async () => {
    const { list, ghost } = await offerAt(marked, { eagerness: 'eager' });
    assert.equal(list.words.find((listed) => listed.word === word)?.corrects, true);
    assert.doesNotMatch(ghost, new RegExp(word));
  });

describe('spelling by ear', () => {
  corrects('I left early becuz▮', 'because');
  corrects('It is not nesesary▮', 'necessary');
  corrects('That is not enuf▮', 'enough');
  corrects('See you on Wensd▮', 'Wednesday');
  corrects('What a butif▮', 'beautiful');
  corrects('See you tommorow▮', 'tomorrow');
  corrects('It is in teh▮', 'the');
  corrects('Send me a fotogr▮', 'photograph');
  corrects('She has a lot of nolij▮', 'knowledge');
  corrects('Ich glaube, das ist vileicht▮', 'vielleicht');
  corrects('Je vous remercie bocou▮', 'beaucoup');
  corrects('No sé lo que vamos a aser▮', 'hacer');

  it('lets the context choose between words that sound alike', async () => {
    const firsts = ['They came here last weec▮', 'After the illness he was too weec▮'].map((marked) => offerAt(marked));
    const [week, weak] = await Promise.all(firsts);
    assert.equal(week.words[0], 'week');
    assert.ok(weak.words.includes('weak'));
  });

  it('gives the same list whether the word was typed key by key or pasted', async () => {
    const writer = new Writer(await predictorWith(), 'It is not ▮');
    for (const key of 'nesesar') await writer.type(key).offer();
    assert.deepEqual((await writer.type('y').offer()).words, (await offerAt('It is not nesesary▮')).words);
  });

  it('does not take a new name for a misspelling', async () => {
    assert.deepEqual((await offerAt('Yesterday we met Zorvat▮')).words, []);
  });
});

describe('a missing capital', () => {
  corrects('We flew to bost▮', 'Boston');
  corrects('We flew to boston▮', 'Boston');
  corrects("and then i'▮", "I'm");

  it('is not supplied to a writer who does without', async () => {
    assert.equal((await offerAt('We went to boston. I like boston. We flew to bost▮')).words[0], 'boston');
  });
});

describe("the writer's own misspelling", () => {
  const SLIPS = 'It is deffinitely so. It was deffinitely so. We are deffinitely sure. They deffinitely are. ';
  const offered = async (marked, preferences = {}) => {
    const { words, ghosts } = await offerAt(marked, { eagerness: 'eager', ...preferences });
    return [...words, ...ghosts].join();
  };

  it('is not taught back, however often it was made', async () => {
    for (const end of ['It is def▮', 'It is ▮', 'It i▮']) assert.doesNotMatch(await offered(SLIPS + end), /ffin/);
    assert.match(await offered(`${SLIPS}It is def▮`), /^definitely/);
  });

  it('is not taught by the workspace either', async () => {
    const writer = new Writer(await predictorWith(), 'It is def▮');
    writer.predictor.workspace.add('note', SLIPS);
    assert.doesNotMatch((await writer.offer()).words.join(), /ffin/);
  });

  it('leads to the right word when it is begun again', async () => {
    assert.match(await offered('It is nesessary. It is nes▮'), /^necessary/);
  });

  it('may be a word that was left half typed', async () => {
    const writer = new Writer(await predictorWith(), 'Thank you very m▮');
    writer.predictor.workspace.add('drafts', 'Thank you very m\n\n'.repeat(5));
    assert.match((await writer.offer()).ghost, /^uch/);
  });

  it('is offered once it is an allowed word', async () => {
    assert.match(await offered(`${SLIPS}It is def▮`, { allowedWords: ['deffinitely'] }), /deffinitely/);
  });

  it('is no name, new term or inflection', async () => {
    assert.match(await offered('We met Jennyfer there. Then we met Jenny▮'), /Jennyfer/);
    assert.match(await offered('She was frobbing it. He was frob▮'), /frobbing/);
    assert.match(await offered('It has two importances. One of the importanc▮'), /importances/);
  });
});
