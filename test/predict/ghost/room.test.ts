import assert from 'node:assert/strict';
import { offerAt, predictorWith, Writer } from '../writer';

const KNOWN = 'The total number of red kites circle slowly overhead.\n\n'.repeat(5);

/** Types as the editor does when Tab inserts spaces, and gives each ghost text that a Tab would have taken. */
async function takenByTab(keys, syntax) {
  const writer = new Writer(await predictorWith({ eagerness: 'eager' }), `${KNOWN}▮`, syntax);
  const taken = [];
  let [column, ghost] = [0, ''];
  for (const key of keys) {
    if (key === '\t' && ghost) taken.push(ghost);
    const text = key === '\t' ? ' '.repeat(4 - (column % 4)) : key;
    column = key === '\n' ? 0 : column + text.length;
    ({ ghost } = await writer.type(text).offer());
  }
  return taken;
}

describe('the room for ghost text', () => {
  for (const keys of [
    'Item\tNote\nPens\tTotal number\t5',
    'Item\tTotal number\tRed kites\t5',
    'Qty\tNote\nPen\ttotal number\t5',
    'Qty\tTotal number\t5',
    'Red\t\tkites',
    'Total number\tRed kites\t5',
    'Item\tNote\nPens\nThe total number\t5',
    '- Notes:\ttotal number\t5',
    '| The total number\t| Red kites\t|',
    '| Item | A longer heading |\n| --- | ---------------- |\n| Pen | Total number\t\t|',
    '| a | b |\n| - | - |\n| c | the total number\t| red kites \t|',
    'a | b\n--- | ---\nthe total number\t| c',
  ]) {
    it(`leaves Tab to the columns in ${JSON.stringify(keys)}`, async () => {
      assert.deepEqual(await takenByTab(keys, keys.includes('|') ? 'markdown' : 'plain'), []);
    });
  }

  it('goes by the tab size that it is given', async () => {
    const { predictor, document, cursor } = new Writer(await predictorWith(), `${KNOWN}Count Note\nPaper total num▮`);
    await new Writer(predictor, '▮').offer();
    const offer = await predictor.offerAt(document, cursor);
    const ghostsWith = async (size) =>
      (await predictor.suggestionsOf(document, cursor, offer, 0, 1, size)).ghosts.length;
    assert.deepEqual([await ghostsWith(2), await ghostsWith(4)], [0, 1]);
  });

  it('is none in a row that is added above others', async () => {
    assert.equal((await offerAt(`${KNOWN}The total num▮\r\nPens    5`)).ghost, '');
  });

  for (const before of [
    'It rained.  We stayed in.  ',
    'Dear Ann,  \n',
    'Item    Note\n\n',
    '-   ',
    'We had been walking for most of that  day. ',
    'The end\nAfter that, ',
    '| a | b |\n| - | - |\n| c | ',
  ]) {
    it(`is kept after ${JSON.stringify(before)}`, async () => {
      assert.match((await offerAt(`${before}Thank you very m▮`)).ghost, /^uch/);
    });
  }
});
