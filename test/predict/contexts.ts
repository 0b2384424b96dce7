import { PredictionContext } from '../../src/predict/context';
import { LiveDocument } from '../../src/predict/document';
import { NO_TEXT } from '../../src/predict/layers/concordance';

function read(text) {
  const document = new LiveDocument('plain', text);
  while (document.catchUp());
  return { history: document.historyAt(document.focus(text.length)), concordance: document.concordance };
}

/** The context at the end of a text, under equally weighted models and no network. */
export function contextAfter(text, models = [], workspace = '') {
  const { history, concordance } = read(text);
  const layers = {
    members: models.map((model, index) => ({ model, own: index > 0 })),
    weights: models.map(() => 1 / models.length),
    document: concordance,
    workspace: workspace ? read(workspace).concordance : NO_TEXT,
    novelty: 0.01,
  };
  return new PredictionContext(layers, history, undefined);
}
