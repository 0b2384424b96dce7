import assert from 'node:assert/strict';
import { offerAt, predictorWith, Writer } from './writer';

async function spellingAt(text, word, notes = '') {
  const predictor = await predictorWith();
  predictor.workspace.add('notes', notes);
  const { words } = await new Writer(predictor, text).offer(30);
  return words.find((other) => other.toLowerCase() === word.toLowerCase());
}

describe("a word's case", () => {
  const NEW_YORK = 'She flew to New York. We like New York. They left New York.';
  for (const [text, word, notes] of [
    ['We are looking for a ▮', 'new', NEW_YORK],
    [`${NEW_YORK} We are looking for a ▮`, 'new'],
    ['Next week he is flying to ▮', 'New', NEW_YORK],
    ['The memory is freed by the garbage ▮', 'collector'],
    ['We run the Collector. The memory is freed by the garbage ▮', 'collector'],
    ['We toured the White House. They sold their ▮', 'house'],
    ['He works in the White ▮', 'House'],
    ['Das ist sehr gut. Vielen ▮', 'Dank'],
    ['I met Rose. We like Rose. I asked Rose. Then I asked ▮', 'Rose'],
  ]) {
    it(`is that of ${word} at "${text}"`, async () => assert.equal(await spellingAt(text, word, notes), word));
  }
});

describe('the variety of spelling', () => {
  for (const [text, word] of [
    ['The colour faded. The attack on Pearl Har▮', 'Harbor'],
    ['The colour faded. The attack on Pearl ▮', 'Harbor'],
    ['The color faded. He was the leader of the British Lab▮', 'Labour'],
    ['The colour of Pearl Harbor is my favo▮', 'favourite'],
  ]) {
    it(`gives ${word} at "${text}"`, async () => assert.equal((await offerAt(text)).words[0], word));
  }
});
