import assert from 'node:assert/strict';
import { Blend } from '../../../src/predict/models/blend';
import { tokensOf } from '../../../src/text/scanner';
import { START } from '../../../src/text/tokens';
import { assertNear, babble, scoreAfter, trained } from '../../train/corpora';
import { contextAfter } from '../contexts';

const SEA = 'The tide lifts the boats in the harbour.\nThe gulls follow the boats.\n';
const FARM = 'The plough turns the soil in the field.\nThe gulls follow the plough.\n';

describe('mixing', () => {
  let sea, farm;
  before(async () => {
    sea = (await trained(SEA.repeat(3) + babble(2000, 1))).model;
    farm = (await trained(FARM.repeat(3) + babble(2000, 2))).model;
  });

  it("gives a word the weighted sum of the models' backoff probabilities", () => {
    const { mixture } = contextAfter('The gulls follow the ', [sea, farm]);
    const [ofSea, ofFarm] = [sea, farm].map((model) => scoreAfter(model, 'The gulls follow the', 'gulls'));
    const { probability, own } = mixture.scoresOf('gulls');
    assertNear(probability, (ofSea + ofFarm) / 2);
    assertNear(own, ofFarm / 2);
  });

  it('takes nothing from a model that does not know the word', () => {
    const { mixture } = contextAfter('The gulls follow the ', [sea, farm]);
    assertNear(mixture.scoresOf('boats').probability, scoreAfter(sea, 'The gulls follow the', 'boats') / 2);
    assert.equal(mixture.scoresOf('tractor').probability, 0);
  });

  it("proposes each model's best word", () => {
    const { mixture } = contextAfter('The gulls follow the ', [sea, farm]);
    assert.deepEqual(
      mixture.propose('', 1, () => true),
      ['boats', 'plough'],
    );
  });

  it('moves the weight to the model that explains the text, and back', () => {
    const blend = new Blend([
      { model: sea, own: false },
      { model: farm, own: true },
    ]);
    const weightsAfter = (text) => blend.weightsAfter([START, ...tokensOf(text)]);
    assert.ok(weightsAfter(FARM.repeat(3))[1] > 0.8);
    const [ofSea, ofFarm] = weightsAfter(FARM.repeat(3) + SEA.repeat(20));
    assert.ok(ofSea > 0.8);
    assertNear(ofSea + ofFarm, 1);
  });

  it('mixes the models, the document and the workspace into probabilities that sum to about one', () => {
    const [text, workspace] = [`${FARM.repeat(20)}The gulls follow the `, babble(5000, 3)];
    const context = contextAfter(text, [sea], workspace);
    const known = Array.from({ length: sea.vocabulary.size }, (_, id) => sea.vocabulary.tokenOf(id));
    const tokens = new Set([...known, ...tokensOf(text), ...tokensOf(workspace)]);
    assertNear(
      [...tokens].reduce((sum, token) => sum + context.candidate(token).mixed, 0),
      1,
      0.02,
    );
  });

  it('trusts the document more as it grows', () => {
    const [short, long] = [1, 50].map((times) => contextAfter(FARM.repeat(times), [sea]).shares.document);
    assert.ok(short > 0 && long > 3 * short);
  });
});
