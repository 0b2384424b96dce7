import assert from 'node:assert/strict';
import { offerAt, predictorWith, Writer } from '../writer';

const ENGLISH = 'We had been walking for most of the day, and there was still no sign of the village. '.repeat(2);
const GERMAN = 'Ich habe das Buch noch nicht gelesen, aber es ist sehr gut und wir haben es hier. '.repeat(2);

/** Every ghost text that is shown while a text is typed into an empty document. */
async function ghostsWhileTyping(text) {
  const writer = new Writer(await predictorWith(), '▮');
  const shown = [];
  for (const [at, key] of [...text].entries()) {
    const { ghost } = await writer.type(key).offer();
    if (ghost && !text.slice(at + 1).startsWith(ghost.split(/(?<=\S) /)[0]))
      shown.push(`${text.slice(0, at + 1)}[${ghost}]`);
  }
  return shown;
}

async function firstWordsWith(notes, preferences = {}, text = '▮') {
  const predictor = await predictorWith(preferences);
  predictor.workspace.add('notes', notes);
  return (await new Writer(predictor, text).offer(10)).words;
}

describe('the choice of language', () => {
  for (const text of [
    'Ciao, come stai oggi? ',
    'Asante sana kwa msaada wako, nimefurahi kukutana nawe leo. ',
    'Dziękuję bardzo za pomoc. ',
    'Salamat sa tulong mo kahapon, kaibigan. ',
  ]) {
    it(`shows no wrong ghost text in "${text}"`, async () => assert.deepEqual(await ghostsWhileTyping(text), []));
  }

  for (const text of ['No puedo ir, no l▮', 'Sehr▮', 'Le rythme in▮']) {
    it(`shows no English ghost text at "${text}"`, async () =>
      assert.doesNotMatch((await offerAt(text)).ghost, /^(onger|ish|to|stead)\b/));
  }

  for (const [text, word] of [
    ['Ayer hablé con ▮', 'el'],
    ["Hier j'ai vu ▮", 'un'],
    ['Ontem falei com ▮', 'o'],
  ]) {
    it(`tells the language from the three words of "${text}"`, async () =>
      assert.ok((await offerAt(text, { count: 10 })).words.includes(word)));
  }

  for (const text of ['Ciao, come st▮', 'Asante sana kwa▮', 'Habari za asubuhi rafiki yangu, asante sana kwa▮']) {
    it(`lists nothing from a model at "${text}"`, async () => {
      const { list } = await offerAt(text);
      assert.deepEqual(
        list.words.filter(({ origin }) => origin === 'model'),
        [],
      );
    });
  }

  it('learns a language with no pack from the text, and says that there is no model', async () => {
    const predictor = await predictorWith();
    const writer = new Writer(predictor, `${'Asante sana kwa msaada wako rafiki. '.repeat(3)}Asante sana kwa ms▮`);
    assert.match((await writer.offer()).ghost, /^aada/);
    assert.equal(predictor.lacksModelAt(writer.document, writer.cursor), true);
    await writer.type('\n\nThank you for all of the ').offer();
    assert.equal(predictor.lacksModelAt(writer.document, writer.cursor), false);
  });

  for (const [text, word] of [
    ['TODO: make su▮', 'sure'],
    ['Unfortun▮', 'Unfortunately'],
    ['We met Zorvath Quillemar Brzeczyk Oyelaran Vashti as soon as poss▮', 'possible'],
    [`${ENGLISH}Run kubelet, etcd, frobnicator and containerd as soon as poss▮`, 'possible'],
  ]) {
    it(`keeps the default language at "${text}"`, async () => {
      const { words, ghost } = await offerAt(text, { eagerness: 'eager' });
      assert.deepEqual([words[0], word.endsWith(ghost.split(/[ ,]/)[0]), ghost !== ''], [word, true, true]);
    });
  }

  it("starts a document in the workspace's language, or else in the editor's", async () => {
    assert.ok((await firstWordsWith(GERMAN)).includes('Die'));
    assert.ok((await firstWordsWith('', { language: 'de' })).includes('Die'));
    assert.ok((await firstWordsWith(ENGLISH, { language: 'de' })).includes('The'));
    assert.ok(!(await firstWordsWith('', { language: 'it' })).includes('The'));
  });

  it("takes the top of a document to be in the rest's language", async () => {
    assert.ok((await firstWordsWith(ENGLISH, {}, `▮\n\n${GERMAN}`)).includes('Die'));
  });

  it('expects no display language in letters of another script', async () => {
    for (const language of ['ru', 'ja'])
      assert.equal((await firstWordsWith('', { language }, 'Unfortun▮'))[0], 'Unfortunately');
  });
});
