import { type Language, LANGUAGES } from '../../languages/packs';
import { type Random, seeded } from '../../train/random';
import { sourcesOf, textOf } from '../models/sources';

/** The last documents of each source are never fitted on. The fit is judged on them, and thresholds are chosen there. */
const JUDGED_SHARE = 0.12;
const SCENE_CHARACTERS = 8000;
/** The share of the scenes whose workspace has some of their paragraphs already, and how often at most. */
const STOCKED_WORKSPACES = 0.04;
const MOST_COPIES = 12;
/** A language with fewer held-out sources gets as many scenes as if it had these. */
const LEAST_SOURCES = 3;

/** A writer's circumstances, and what they type in them. */
export interface Scene {
  readonly language: Language;
  readonly bundled: 'model and network' | 'model' | 'nothing';
  /** What the writer has trained a model on. */
  readonly trained: readonly string[];
  /** The newest first. */
  readonly workspace: readonly string[];
  /** Each document is typed above the text that stands `below`. */
  readonly typed: readonly { readonly text: string; readonly below: string }[];
}

/** The documents of one held-out source. */
type Documents = readonly string[];

const documentsOf = (text: string): Documents =>
  text
    .trim()
    .split(/\n\n+/)
    .map((lines) => lines.replaceAll('\n', '\n\n'));

const pick = <Item>(items: readonly Item[], random: Random) => items[Math.floor(random() * items.length)];
const between = (least: number, most: number, random: Random) => least * (most / least) ** random();

/** The documents that come last in a list, as many as hold this much text. */
function latest(documents: readonly string[], characters: number): string[] {
  const taken: string[] = [];
  for (let at = documents.length - 1; at >= 0 && characters > 0; characters -= documents[at--].length) {
    taken.push(documents[at].slice(0, characters));
  }
  return taken;
}

/** Most documents are begun at the top of an empty page, and some are continued or revised. */
function passageOf(document: string, random: Random): Scene['typed'][number] {
  const paragraphAfter = (offset: number) => document.indexOf('\n\n', offset) + 2 || 1;
  const skipped = paragraphAfter(random() * (document.length - 2 * SCENE_CHARACTERS));
  const start = document.length > 4 * SCENE_CHARACTERS && skipped > 1 ? skipped : 0;
  const length = Math.min(document.length - start, between(4000, 2 * SCENE_CHARACTERS, random));
  const cut = paragraphAfter(start + length * (random() < 0.1 ? 0.5 : 1));
  const end = cut > 1 ? cut : document.length;
  return { text: document.slice(start, end), below: `\n\n${document.slice(end, start + length)}`.trimEnd() };
}

function sceneFrom(language: Language, sources: readonly Documents[], judged: boolean, random: Random): Scene {
  const documents = pick(sources, random);
  const boundary = Math.floor(documents.length * (1 - JUDGED_SHARE));
  const [from, to] = judged ? [boundary, documents.length] : [0, boundary];
  const first = from + Math.floor(random() * (to - from));
  const typed: Scene['typed'][number][] = [];
  for (let characters = 0; characters < SCENE_CHARACTERS && first + typed.length < to;) {
    typed.push(passageOf(documents[first + typed.length], random));
    characters += typed.at(-1)!.text.length;
  }
  const related = [...documents.slice(first + typed.length, to), ...documents.slice(0, first)];
  const others = sources.filter((other) => other !== documents);
  const unrelated = () => pick(others, random);
  const writings = (least: number) => latest(random() < 0.75 ? related : unrelated(), between(least, 1e6, random));
  const workspace = random() < 0.45 ? writings(2000) : [];
  const lot = judged ? 1 : random();
  const bundled = lot < 0.05 ? 'nothing' : lot < 0.11 ? 'model' : 'model and network';
  const trains = !judged && random() < (bundled === 'nothing' ? 0.6 : 0.22);
  const trained = trains ? writings(300) : [];
  // A corpus often holds drafts and stock passages of what is typed next, and a workspace sometimes does.
  const draftsIf = (holds: boolean) => {
    const reused = holds ? random() : 0;
    return typed.flatMap(({ text }) => text.split('\n\n').filter(() => random() < reused));
  };
  const drafts = draftsIf(trains && random() < 0.3);
  const passages = draftsIf(!judged && random() < STOCKED_WORKSPACES);
  const stock = Array.from({ length: between(1, MOST_COPIES, random) }, () => passages).flat();
  return { language, bundled, trained: [...trained, ...drafts], workspace: [...workspace, ...stock], typed };
}

/**
 * Seeded scenes from each language's held-out sources, more for a language that has more of them. Those for judging are
 * under default settings.
 */
export function scenesFrom(corpus: string, perSource: number, judged: boolean): Scene[] {
  return LANGUAGES.flatMap((language, place) => {
    const sources = sourcesOf(corpus, language)
      .filter(({ heldOut }) => heldOut)
      .map((source) => documentsOf(textOf(source)));
    return Array.from({ length: perSource * Math.max(LEAST_SOURCES, sources.length) }, (_, index) =>
      sceneFrom(language, sources, judged, seeded(2 * (index * LANGUAGES.length + place) + Number(judged))),
    );
  });
}
