// Types texts into the predictor word by word, as the typist does, in documents that the typist's protocol cannot set up.
import { execFileSync } from 'node:child_process';
import { INSTALLED_GRAMMARS } from '../../../src/corpus/comments';
import { ModelLoader } from '../../../src/engine/model-loader';
import { NODE } from '../../../src/engine/node';
import { LiveDocument } from '../../../src/predict/document';
import { Predictor } from '../../../src/predict/predictor';
import { isLeftOut } from '../../../src/corpus/left-out';
import { isReadWhenStaged, LARGEST_STAGED, MOST_STAGED } from '../../../src/text/commit/staged';
import { MOST_MESSAGES, withoutTrailers } from '../../../src/text/commit/message';
import { readLines } from '../../../src/text/source/comments';
import { linesOf } from '../../../src/text/source/line';

/** The typist's words. */
const WORD = /`[^`\n]*`|[\p{L}\p{M}\p{N}]+(?:['’][\p{L}\p{M}]+)*/gu;
const fold = (word = '') => word.toLowerCase().replaceAll('’', "'");
const goOn = async () => {};

export const predictor = new Predictor(new ModelLoader(NODE, {}));

/** Counts the typist's saved1: the keys saved by taking each word as soon as it is first in the list. */
export class Replay {
  characters = 0;
  saved = 0;
  words = 0;

  /** `observe` is shown each offer, with the word that is being typed. */
  constructor(private readonly observe: (offer, word: string) => void = () => {}) {}

  get saved1() {
    return Number(((100 * this.saved) / this.characters).toFixed(2));
  }

  async type(document: LiveDocument, start: number, text: string) {
    let typed = 0;
    const typeTo = (end) => {
      document.edit({ from: start + typed, to: start + typed, text: text.slice(typed, end) });
      typed = end;
    };
    for (const { 0: word, index } of text.matchAll(WORD)) {
      if (!/^\p{L}/u.test(word)) continue;
      this.words++;
      for (let letters = 0; letters < word.length - 1; letters++) {
        typeTo(index + letters);
        if (fold(await this.firstWordAt(document, start + typed, word)) !== fold(word)) continue;
        this.saved += word.length - letters - 1;
        break;
      }
    }
    typeTo(text.length);
    this.characters += text.length;
  }

  private async firstWordAt(document: LiveDocument, offset: number, word: string) {
    while (document.catchUp());
    predictor.silenceAt(document, offset);
    await predictor.models.bundled.loaded('all');
    const offer = await predictor.offerAt(document, offset, { words: 5 });
    if (typeof offer !== 'string') this.observe(offer, fold(word));
    return (await predictor.suggestionsOf(document, offset, offer, 5, 0)).words[0]?.word;
  }
}

/** The prose of a file's comments, line by line. What stands above all code is mostly a licence. */
async function proseIn({ text }, grammar) {
  const stretches = [];
  const lines = linesOf(text);
  let [start, isHeader] = [0, true];
  for await (const { places, names, comments } of readLines(text, grammar)) {
    isHeader &&= names.length === 0;
    for (const { from, to } of places.filter(({ place }) => place === 'prose')) {
      const [prose, continues] = [comments.slice(from, to).trimEnd(), !comments.slice(0, from).includes('\n')];
      if (prose) stretches.push({ from: start + from, prose, continues, isHeader });
    }
    start += lines.shift().length;
  }
  return stretches;
}

/** Types a file's comments from the top, in the file with all its code, and again as Markdown with nothing else. */
export async function typeComments(file, words: number, inPlace: Replay, alone?: Replay) {
  const grammar = await INSTALLED_GRAMMARS.of(`source:${file.language}`);
  const stretches = await proseIn(file, grammar);
  // No comment is there until it is typed, and the header never is.
  const emptied = stretches.reduceRight(
    (text, { from, prose, isHeader }) =>
      text.slice(0, from) + ' '.repeat(isHeader ? prose.length : 0) + text.slice(from + prose.length),
    file.text,
  );
  const [source, bare] = [new LiveDocument(grammar, emptied), new LiveDocument('markdown')];
  const enough = inPlace.words + words;
  for (const { from, prose, continues } of stretches.filter(({ isHeader }) => !isHeader)) {
    if (inPlace.words >= enough) break;
    await inPlace.type(source, from, prose);
    bare.edit({ from: bare.prose.length, to: bare.prose.length, text: continues ? '\n' : '\n\n' });
    await alone?.type(bare, bare.prose.length, prose);
  }
}

/** Every `step`th of a repository's latest commits, each with the history before it and the files that it changed. */
export function* commitsOf(repository: string, count: number, step: number) {
  const git = (...input) =>
    execFileSync('git', ['-C', repository, ...input], { encoding: 'utf8', maxBuffer: 1e9, stdio: 'pipe' });
  const log = git('log', '-z', '--no-merges', `-${count * step * 2 + MOST_MESSAGES}`, '--format=%H %aN%n%B')
    .split('\0')
    .filter((entry) => entry && !/^.*\[bot\]/.test(entry))
    .map((entry) => ({ hash: entry.slice(0, 40), message: entry.slice(entry.indexOf('\n') + 1) }));
  const textAt = (hash, path) => {
    const size = Number(git('ls-tree', '-l', hash, '--', path).split(/\s+/)[3]);
    return isReadWhenStaged(path) && size <= LARGEST_STAGED ? git('show', `${hash}:${path}`) : undefined;
  };
  for (let at = 0; at < count * step && at < log.length - 1; at += step) {
    const { hash, message } = log[at];
    const paths = git('diff-tree', '-r', '-z', '--no-commit-id', '--name-only', hash).split('\0');
    const staged = paths
      .filter((path) => path && !isLeftOut(path))
      .map((path, index) =>
        index < MOST_STAGED ? { path, before: textAt(`${hash}^`, path), after: textAt(hash, path) } : { path },
      );
    const history = log.slice(at + 1).map((commit) => commit.message);
    // The number of a pull request is added when it is merged.
    yield {
      text: withoutTrailers(message)
        .replace(/ \(#\d+\)$/m, '')
        .slice(0, 600),
      history,
      staged,
    };
  }
}

export async function commitMessage({ history, staged }: { history?: string[]; staged?: [] }) {
  const document = new LiveDocument('commit');
  if (staged) await document.joinRepository().readStaged(staged, INSTALLED_GRAMMARS, goOn);
  if (history) await document.joinRepository().readHistory(history, goOn);
  return document;
}
