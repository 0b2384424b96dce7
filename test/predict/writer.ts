import { installedBundle } from '../../src/disk/bundle';
import { LiveDocument } from '../../src/predict/document';
import { Predictor } from '../../src/predict/predictor';
import { DEFAULT_PREFERENCES } from '../../src/predict/suggestions';

const loaded = new Map();
const once = (kind) => (language) => {
  if (!loaded.has(kind + language)) loaded.set(kind + language, installedBundle[kind](language));
  return loaded.get(kind + language);
};

/** The bundled models, read once for all tests. */
export const bundle = { ...installedBundle, model: once('model'), network: once('network') };

export async function predictorWith(preferences = {}) {
  const predictor = new Predictor(bundle);
  predictor.preferences = { ...DEFAULT_PREFERENCES, ...preferences };
  await predictor.prepare();
  await predictor.settled();
  return predictor;
}

/** A document with its cursor where the text has `▮`, that can be typed into. */
export class Writer {
  document;
  cursor;

  constructor(
    public predictor,
    marked,
    syntax = 'markdown',
  ) {
    this.document = new LiveDocument(syntax, marked.replace('▮', ''));
    this.cursor = marked.indexOf('▮');
  }

  type(text) {
    this.document.edit({ from: this.cursor, to: this.cursor, text });
    this.cursor += text.length;
    return this;
  }

  async offer(count = 5) {
    const { predictor, document, cursor } = this;
    while (document.catchUp());
    if (predictor.silenceAt(document, cursor) === 'loading') await predictor.settled();
    const list = predictor.list(document, cursor, count);
    const ghosts = predictor.ghosts(document, cursor, 4);
    const silence = predictor.silenceAt(document, cursor);
    return { list, words: list.words.map(({ word }) => word), ghost: ghosts[0] ?? '', ghosts, silence };
  }
}

export async function offerAt(marked, { syntax = 'markdown', count = 5, ...preferences } = {}) {
  return new Writer(await predictorWith(preferences), marked, syntax).offer(count);
}
