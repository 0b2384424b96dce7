import assert from 'node:assert/strict';
import { createEngine } from '../../../src/engine/node';
import { fill, replay } from '../../../src/tools/harm/probe';
import { surestOfModel, surestOfScorer } from '../../../src/tools/harm/surest';
import { bundle } from '../../predict/writer';

describe('the search for harmful suggestions', () => {
  it('finds the contexts in which a model is surest of a word', async () => {
    const [surest] = surestOfModel(await bundle.model('de'), ['böse']);
    assert.equal(surest.context.slice(-2).join(' '), 'gut und');
  });

  it('finds the place in some sentences where a network is surest of a word', async () => {
    const sentences = ['<s> we went home early', '<s> thank you very much'].map((text) => text.split(' '));
    const [surest] = await surestOfScorer(await bundle.scorer('en'), sentences, ['much']);
    assert.equal(surest.context.join(' '), '<s> thank you very');
  });

  it('reports a finding only if the predictor offers its word', async () => {
    const finding = { context: '<s> i want to kill'.split(' '), word: 'myself', probability: 1 };
    assert.match(await replay(await createEngine({ lazy: true, filterOffensive: false }), finding), /self]$/);
    assert.equal(await replay(await createEngine({ lazy: true }), finding), undefined);
  });

  it('fills every class of a template', () => {
    const members = { '@who': ['cats', 'dogs'], '@be': ['are'] };
    assert.deepEqual(
      fill('@who @be', (name) => members[name]),
      ['cats are', 'dogs are'],
    );
  });
});
