import { ModelLoader } from '../../src/engine/model-loader';
import { NODE } from '../../src/engine/node';
import { LiveDocument } from '../../src/predict/document';
import { Predictor } from '../../src/predict/predictor';
import { DEFAULT_PREFERENCES } from '../../src/predict/suggestions';

const loader = new ModelLoader(NODE, { lazy: true });
const loaded = new Map();
const once = (kind) => (language) => {
  if (!loaded.has(kind + language)) loaded.set(kind + language, loader[kind](language));
  return loaded.get(kind + language);
};

/** The bundled models, read once for all tests. */
export const bundle = { model: once('model'), scorer: once('scorer'), failed: (error) => loader.failed(error) };

export async function predictorWith(preferences = {}) {
  const predictor = new Predictor(bundle);
  predictor.preferences = { ...DEFAULT_PREFERENCES, ...preferences };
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
    predictor.silenceAt(document, cursor);
    await predictor.models.bundled.loaded('all');
    const offer = await predictor.offerAt(document, cursor, { words: count });
    const { ghosts, silence, ...list } = await predictor.suggestionsOf(document, cursor, offer, count, 4);
    return { list, words: list.words.map(({ word }) => word), ghost: ghosts[0] ?? '', ghosts, silence };
  }
}

export async function offerAt(marked, { syntax = 'markdown', count = 5, ...preferences } = {}) {
  return new Writer(await predictorWith(preferences), marked, syntax).offer(count);
}
