import { type Language, LANGUAGES } from '../../languages/packs';
import { recipeOf, weightOf } from './recipe';
import { sourcesOf } from './sources';

const HEADING =
  '# Sources of the bundled models\n\nEach with its credit, licence, origin and use. `npm run models` writes this list.\n';

function creditsOf(corpus: string, language: Language): string {
  const { weights } = recipeOf(language).ngrams;
  const lines = sourcesOf(corpus, language).map(({ name, heldOut, title, credit, licence, origin }) => {
    const use = heldOut ? 'Held out' : `Weight ${weightOf(name, weights)}`;
    const fields = [title, credit, licence, `From ${origin}`, use].map((field) => field.replace(/\.$/, ''));
    return `- ${fields.join('. ').replace(/[*_<[]/g, '\\$&')}.\n`;
  });
  return `\n## ${new Intl.DisplayNames('en', { type: 'language' }).of(language)}\n\n${lines.join('')}`;
}

/** The text of models/SOURCES.md. */
export const credits = (corpus: string): string =>
  HEADING + LANGUAGES.map((language) => creditsOf(corpus, language)).join('');
