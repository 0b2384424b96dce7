import { ModelLoader } from '../../engine/model-loader';
import { NODE } from '../../engine/node';
import type { LargeScorer } from '../../neural/scorer';
import { LiveDocument } from '../../predict/document';
import { ghostCandidates } from '../../predict/ghost/candidates';
import type { GhostCandidate } from '../../predict/ghost/gain';
import { roomAt } from '../../predict/ghost/room';
import { Predictor } from '../../predict/predictor';

/** A text, and at each of its offsets what could have been ghost text, or null where there was no room for any. */
export interface Recording {
  readonly text: string;
  readonly keys: readonly (readonly GhostCandidate[] | null)[];
}

/** Types each text into an empty document, as a new user would. */
export async function record(texts: readonly string[], large?: LargeScorer): Promise<Recording[]> {
  const recordings: Recording[] = [];
  const predictor = new Predictor(new ModelLoader(NODE));
  predictor.models.large = large;
  for (const text of texts) {
    const document = new LiveDocument('markdown');
    const keys: (GhostCandidate[] | null)[] = [];
    for (let offset = 0; offset < text.length; offset++) {
      while (document.catchUp());
      predictor.silenceAt(document, offset);
      await predictor.models.bundled.loaded('all');
      const offer = await predictor.offerAt(document, offset);
      const room = typeof offer === 'string' ? 'none' : roomAt(document.prose, offset, offer);
      keys.push(typeof offer === 'string' || room === 'none' ? null : await ghostCandidates(offer, room));
      document.edit({ from: offset, to: offset, text: text[offset] });
    }
    recordings.push({ text, keys });
  }
  return recordings;
}
