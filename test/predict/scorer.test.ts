import assert from 'node:assert/strict';
import { setImmediate } from 'node:timers/promises';
import { Predictor } from '../../src/predict/predictor';
import { bundle, Writer } from './writer';

const withScorer = (score) => new Predictor({ ...bundle, scorer: async () => score && { open: () => score } });

describe('a scorer', () => {
  it('is given the real text and the candidates, and may answer later with words of its own', async () => {
    const requests = [];
    const predictor = withScorer(async (request) => {
      requests.push(request);
      await setImmediate();
      const score = { probability: 0.9, similarity: { closest: 0, weight: 0 } };
      return { tokens: new Map([['skillet', score]]), proposals: ['skillet'], mass: 0.9, unknown: 0.01 };
    });
    const { words } = await new Writer(predictor, 'Heat 2 tbsp of `OIL` in a large s▮').offer();
    const [{ before, typed, candidates }] = requests;
    assert.deepEqual([before.text, typed, words[0]], ['Heat 2 tbsp of `OIL` in a large ', 's', 'skillet']);
    assert.ok(candidates.length > 5 && candidates.every((token) => token.startsWith('s')));
  });

  it('is done without, for the rest of the word, once it has been late', async () => {
    let asked = 0;
    const late = new Writer(
      withScorer(async () => void asked++),
      'We went to the s▮',
    );
    const absent = new Writer(withScorer(undefined), 'We went to the s▮');
    assert.deepEqual(await late.offer(), await absent.offer());
    assert.deepEqual(await late.type('t').offer(), await absent.type('t').offer());
    assert.equal(asked, 1);
  });

  it('gives nothing after its deadline', async () => {
    const score = (await bundle.scorer('en')).open();
    const before = { text: 'Thank you very ', tokens: ['<s>', 'thank', 'you', 'very'] };
    const request = { before, continuation: [], typed: '', candidates: ['much'], proposes: false };
    assert.equal(await score({ ...request, deadline: 0 }), undefined);
    assert.ok((await score({ ...request, deadline: Infinity })).tokens.get('much').probability > 0.5);
  });
});
