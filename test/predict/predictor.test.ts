import assert from 'node:assert/strict';
import { bestOf, levelsOf } from '../../src/ngram/backoff';
import { Predictor } from '../../src/predict/predictor';
import { isWord } from '../../src/text/tokens';
import { bundle, offerAt, predictorWith, Writer } from './writer';

describe('the predictor', () => {
  it('gives the plain backoff order when it does not adapt', async () => {
    const model = await bundle.model('en');
    const { vocabulary } = model;
    const levels = levelsOf(model, model.contextOf(['<s>', 'we', 'went', 'to', 'the']));
    const best = bestOf(levels, [0, vocabulary.size], 5, (id) => isWord(vocabulary.tokenOf(id)));
    const { words } = await offerAt('Zoo zoo zoo.\n\nWe went to the ▮', { adapt: false });
    assert.deepEqual(
      words.map((word) => word.toLowerCase()),
      best.map(({ id }) => vocabulary.tokenOf(id)),
    );
  });

  it('says which layer a word comes from', async () => {
    const predictor = await predictorWith();
    predictor.workspace.add('notes', 'We met Quillemar there.');
    const originAt = async (text) => (await new Writer(predictor, text).offer()).list.words[0].origin;
    assert.equal(await originAt('We met Quillem▮'), 'workspace');
    assert.equal(await originAt('We met Zorvath and Zorv▮'), 'document');
    assert.equal(await originAt('Thank you very m▮'), 'model');
  });

  it('loads a language only when the text is in it', async () => {
    const asked = [];
    const predictor = new Predictor({ ...bundle, model: (language) => (asked.push(language), bundle.model(language)) });
    await new Writer(predictor, 'Das ist nicht so gut, wie wir ▮').offer();
    assert.deepEqual(asked, ['de']);
  });

  it('speaks from the document alone in a language that no model knows', async () => {
    const { list } = await offerAt('Non so perché tu non vuoi dire questa conseguenza, e che cons▮', { count: 10 });
    assert.deepEqual(
      list.words.map(({ word, origin }) => [word, origin]),
      [['conseguenza', 'document']],
    );
  });

  it('takes a word of such a language for no name just because it began a sentence', async () => {
    const { words } = await offerAt('Domani non so che cosa vuoi dire, e la NASA non lo sa. Ma ▮', {
      count: 30,
    });
    assert.ok(words.includes('domani') && words.includes('NASA'), String(words));
  });

  it('is silent, rather than slow, until it has read down to the cursor', async () => {
    const writer = new Writer(
      await predictorWith(),
      `${'A paragraph of the long book.\n\n'.repeat(30_000)}Thank you very m▮`,
    );
    assert.equal(await writer.predictor.offerAt(writer.document, writer.cursor), 'reading');
    assert.match((await writer.offer()).ghost, /^uch/);
  });
});
