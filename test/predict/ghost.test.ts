import assert from 'node:assert/strict';
import { offerAt, predictorWith, Writer } from './writer';

const REFRAIN = 'Red kites circle slowly, riding long-lost thermals. Then it rained.\n\n'.repeat(6);

describe('ghost text', () => {
  it('finishes a likely word and adds no space', async () => {
    assert.match((await offerAt('Thank you very m▮')).ghost, /^uch( .*\S)?$/);
  });

  it('stays away when nothing is likely', async () => {
    assert.deepEqual((await offerAt('Yesterday we saw a ▮')).ghosts, []);
  });

  it('grows into a phrase with its punctuation, up to the full stop of a sentence that the writer repeats', async () => {
    assert.match((await offerAt(`${REFRAIN}Red kites circle sl▮`)).ghost, /^owly, riding long-lost thermals\.$/);
    assert.equal((await offerAt(`${REFRAIN}Red kites circle slowly, riding long-lost th▮`)).ghost, 'ermals.');
  });

  const TERMS = 'Invoices are due within thirty days of the date on which the goods reach your warehouse.';

  it('runs to the end of a long sentence that the document makes sure', async () => {
    const { ghost } = await offerAt(`${`${TERMS}\n\n`.repeat(3)}Invoices are due wi▮`);
    assert.equal(`Invoices are due wi${ghost}`, TERMS);
  });

  it('does so for a sentence that a small workspace repeats', async () => {
    const writer = new Writer(await predictorWith(), 'Invoices are due wi▮');
    writer.predictor.workspace.add('terms', `${TERMS}\n`.repeat(12));
    assert.equal(`Invoices are due wi${(await writer.offer()).ghost}`, TERMS);
  });

  it('adds no full stop that only the model expects', async () => {
    assert.doesNotMatch((await offerAt('Let me know if you have any quest▮', { eagerness: 'eager' })).ghost, /\./);
  });

  it('leaves a short ending to the eager', async () => {
    const text = 'It is one of t▮ best';
    assert.deepEqual([(await offerAt(text)).ghost, (await offerAt(text, { eagerness: 'eager' })).ghost], ['', 'he']);
  });

  it('holds still while it is typed through', async () => {
    const writer = new Writer(await predictorWith(), `${REFRAIN}Red ki▮`);
    const { ghost } = await writer.offer();
    assert.match(ghost, /^tes circle/);
    for (let typed = 1; typed < ghost.length; typed++) {
      assert.equal((await writer.type(ghost[typed - 1]).offer()).ghost, ghost.slice(typed));
    }
  });

  it('lets go of a held word as soon as it is blocked', async () => {
    const predictor = await predictorWith();
    const writer = new Writer(predictor, 'as soon as pos▮');
    assert.equal((await writer.offer()).ghost, 'sible');
    predictor.preferences = { ...predictor.preferences, blockedWords: ['possible'] };
    assert.notEqual((await writer.type('s').offer()).ghost, 'ible');
  });

  it('comes with other endings to cycle through', async () => {
    const { ghosts } = await offerAt('This is an inter▮', { eagerness: 'eager' });
    assert.ok(ghosts.length > 1 && new Set(ghosts).size === ghosts.length, ghosts.join());
  });

  const countShown = async (writer, text) => {
    let shown = 0;
    for (const letter of text) shown += Number((await writer.type(letter).offer()).ghost !== '');
    return shown;
  };
  const SAMPLE = 'Most people would probably agree that writing clearly takes longer than anyone expects at first.';

  it('shows more often the more eager it is', async () => {
    const counts = [];
    for (const eagerness of ['quiet', 'balanced', 'eager']) {
      counts.push(await countShown(new Writer(await predictorWith({ eagerness }), '▮'), SAMPLE));
    }
    assert.ok(counts[0] < counts[1] && counts[1] < counts[2], counts.join());
  });
});
