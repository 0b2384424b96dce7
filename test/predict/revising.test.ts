import assert from 'node:assert/strict';
import { predictorWith, Writer } from './writer';

const KITES = 'Red kites circle slowly over the hills.\n\n'.repeat(6);

/** Types what stands before `▮` in front of what stands after it. */
async function typed(marked, preferences = {}) {
  const [before, after] = marked.split('▮');
  return new Writer(await predictorWith(preferences), `▮${after}`).type(before);
}
const offered = async (marked, preferences?) => (await typed(marked, preferences)).offer();
const name = (marked) => JSON.stringify(marked.replace(KITES, '…'));
const shows = (marked, ghost, preferences?) =>
  it(`shows ${ghost ? `"${ghost}"` : 'no ghost text'} at ${name(marked)}`, async () =>
    assert.equal((await offered(marked, preferences)).ghost, ghost));
const first = (marked, word) =>
  it(`offers ${word} first at ${name(marked)}`, async () => assert.equal((await offered(marked)).words[0], word));
const EAGER = { eagerness: 'eager' };

describe('revising', () => {
  describe('the words to the right', () => {
    first('I would like to th▮ about it', 'think');
    first('I would like to th▮ you all', 'thank');
    first('We need to ▮ into account the cost', 'take');
    first('We flew to San ▮, Puerto Rico', 'Juan');
    first('We sell quince jam daily. We sell quince jam daily. Try our q▮ jam daily.', 'quince');
    shows('We flew to San F▮, Puerto Rico', '');
    shows('We flew to San F▮, California', 'rancisco');

    it('say nothing when they begin another sentence', async () => {
      const lists = await Promise.all(['', '\nThe rest stays.'].map((after) => offered(`We went to the ▮${after}`)));
      assert.deepEqual(lists[1].list.words[0].word, lists[0].list.words[0].word);
      assert.ok(lists[1].words.every((word) => word !== 'of'));
    });
  });

  describe('nothing is doubled', () => {
    for (const marked of ['Thank you very m▮ much', 'Thank you very▮\nmuch for it', 'Thank you very ▮\r\nmuch']) {
      it(`at ${name(marked)}`, async () => {
        const { words, ghosts } = await offered(marked, EAGER);
        assert.doesNotMatch([...words, ...ghosts].join(), /uch/);
      });
    }
    shows('I look forward to hea▮\nfrom you soon', 'ring');
    shows(`${KITES}Red kites cir▮\nover the hills.`, 'cle slowly');
    shows(`${KITES}Red kites circle sl▮\nat dusk.`, 'owly over the hills');
  });

  describe('in front of a word', () => {
    shows('It was a beau▮house', 'tiful ');
    shows('We met the beau▮Zorvath', 'tiful ');
    shows('It was a won▮derful day', '', EAGER);
    shows('It was a wo▮derful day', '', EAGER);
    shows('We told them t▮here', '', EAGER);
    shows('It was a ▮house', '', EAGER);

    it('the ghost text is held, and goes when only its space is left', async () => {
      const writer = await typed('It was a beau▮house');
      await writer.offer();
      assert.equal((await writer.type('tif').offer()).ghost, 'ul ');
      assert.equal((await writer.type('ul').offer()).ghost, '');
    });

    it('a cursor that was only put between two words is inside one', async () => {
      const put = await new Writer(await predictorWith(), 'We told them t▮here').offer();
      assert.deepEqual([put.list.inFront, (await offered('We told them t▮here')).list.inFront], [false, true]);
    });
  });

  describe('before closing marks', () => {
    for (const [open, close] of ['()', '""', '“”', ['**', '**'], ['(*', '*)']])
      it(`a phrase is shown before ${close}`, async () =>
        assert.match((await offered(`${KITES}${open}Red kites circle sl▮${close}`)).ghost, /^owly over the hills/));
    shows(`${KITES}(Red kites cir▮) and so on`, 'cle');
  });

  it('is silent at every key of a formula', async () => {
    for (const after of ['', '$']) {
      const writer = await typed(`The formula is $▮${after}`, EAGER);
      for (const key of 'area = width \\times height') assert.deepEqual((await writer.type(key).offer()).words, []);
    }
  });
});
