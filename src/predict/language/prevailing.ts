import { languageOfFrequent } from '../../languages/identify';
import type { Language } from '../../languages/packs';
import { isWord } from '../../text/tokens';
import type { Concordance } from '../layers/concordance';

/** Only words that make up this share of the text are looked at, which bounds their number. */
const LEAST_SHARE = 0.002;
/** The answer is kept until the text has grown or shrunk by this share. */
const STALE_AFTER = 0.1;

const known = new WeakMap<Concordance, { size: number; language: Language | undefined }>();

/** The language that most of a document or a workspace is in, if it has text enough to tell. */
export function prevailingLanguage(layer: Concordance): Language | undefined {
  const { size, lexicon } = layer;
  const last = known.get(layer);
  if (last && Math.abs(size - last.size) <= STALE_AFTER * size) return last.language;
  const frequent = new Map<string, number>();
  lexicon.counts.forEach((count, id) => {
    if (count > LEAST_SHARE * size && isWord(lexicon.tokens[id])) frequent.set(lexicon.tokens[id], count);
  });
  const language = languageOfFrequent(frequent);
  known.set(layer, { size, language });
  return language;
}
