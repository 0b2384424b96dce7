import { type Change, changeOf, CONTEXT_LINES } from '../../text/commit/change';
import { MOST_MESSAGES, subjectPrefixOf, withoutTrailers } from '../../text/commit/message';
import type { StagedFile } from '../../text/commit/staged';
import { Identifiers, SEVERAL_DOCUMENTS } from '../../text/private/identifiers';
import { share } from '../../text/private/share';
import { namesSecrets } from '../../text/private/titles';
import { isSecret } from '../../text/prose/secrets';
import { Scanner } from '../../text/scanner';
import type { SourceGrammars } from '../../text/source/grammars';
import { CODE, START } from '../../text/tokens';
import { type Passage, PASSAGE_TOKENS, passageOf } from '../layers/passage';
import type { Preamble } from '../layers/preamble';
import { type Cues, Topic } from '../topic/topic';
import { WorkspaceLiterals } from '../verbatim/workspace-literals';
import { Habits } from './habits';

/** The most tokens of the staged prose, and of one file's. */
const STAGED_TOKENS = 3000;
const TOKENS_OF_A_FILE = 300;
/** The names in a file's changes count fully up to this many, and ever less beyond. */
const NAMES_OF_A_FILE = 30;
const FOLDER_WEIGHT = 0.4;

/** A view's tokens as they are written. An identifier stays in its own message, unless `isShared` lets it out. */
function writtenIn(view: string, isShared: (identifier: string) => boolean): string[] {
  const written: string[] = [];
  const identifiers = new Identifiers(view);
  for (const scanner = new Scanner(view); scanner.next();) {
    const key = identifiers.keyAt(scanner);
    if (scanner.symbol !== START || written.at(-1) !== START)
      written.push(key && !isShared(key) ? CODE : (scanner.symbol ?? scanner.text));
  }
  return [...written, START];
}

function* usesIn(path: string, { names }: Change, files: number): Iterable<[string, Partial<Cues>]> {
  const folders = path.split('/').filter((name) => !isSecret(name, ''));
  const name = path.endsWith(folders.at(-1) ?? '/') ? folders.pop() : undefined;
  const subject = 1 / Math.sqrt(files);
  if (name) yield* [[name.replace(/(?<=.)\..*/, ''), { subject }] as [string, Partial<Cues>], [name, { far: subject }]];
  for (const folder of folders) yield [folder, { subject: FOLDER_WEIGHT * subject }];
  const changed = names.filter(({ distance }) => distance === 0).length;
  const weight = Math.sqrt(NAMES_OF_A_FILE / (NAMES_OF_A_FILE + changed) / files) / 2;
  for (const { text, defines, distance } of names) {
    const nearness = defines ? 2 - distance / CONTEXT_LINES : Number(distance === 0);
    yield [text, { near: weight * nearness * (distance === 0 ? 1 : 0.5), far: 2 * weight }];
  }
}

/**
 * What one commit message knows of its repository. The past messages and the prose of the staged change are counted as
 * if they stood above it, so they reach no other document, and the latest are the freshest in mind.
 */
export class RepositoryContext {
  literals = new WorkspaceLiterals();
  habits = new Habits();
  topic: Topic | undefined;
  /** The latest messages. */
  passage: Passage | undefined;
  private historyTokens = 0;
  private staged: readonly string[] = [];

  constructor(private readonly preamble: Preamble) {}

  /** Replaces the history. The newest message is the first. */
  async readHistory(messages: readonly string[], pause: () => Promise<void>): Promise<void> {
    const [literals, habits] = [new WorkspaceLiterals(), new Habits()];
    const views: string[] = [];
    const uses = new Map<string, number>();
    for (const [age, whole] of messages.slice(0, MOST_MESSAGES).entries()) {
      await pause();
      const message = withoutTrailers(whole);
      const shared = share(message, 'commit');
      const prefix = subjectPrefixOf(message);
      literals.add(
        String(age),
        shared.literals.filter(({ kind }) => kind === 'name' || kind === 'span'),
      );
      if (message) habits.add(message, prefix && !isSecret(prefix.slice(0, -2), '') ? prefix : undefined, age);
      const keys = new Set<string>();
      writtenIn(shared.prose, (key) => !!keys.add(key));
      for (const key of keys) uses.set(key, (uses.get(key) ?? 0) + 1);
      views.push(shared.prose);
    }
    await this.cutTo(0, pause);
    let latest: string[] = [];
    for (const view of views.reverse()) {
      await pause();
      const written = writtenIn(view, (key) => uses.get(key)! >= SEVERAL_DOCUMENTS);
      this.preamble.push(written);
      latest = latest.concat(written).slice(-PASSAGE_TOKENS);
    }
    this.passage = passageOf(latest);
    [this.literals, this.habits, this.historyTokens] = [literals, habits, this.preamble.size];
    this.preamble.push(this.staged);
  }

  /** Replaces the staged change. */
  async readStaged(files: readonly StagedFile[], grammars: SourceGrammars, pause: () => Promise<void>): Promise<void> {
    // What is no longer staged, or is now excluded, goes at once.
    this.topic = undefined;
    await this.cutTo(this.historyTokens, pause);
    const uses: [string, Partial<Cues>][][] = [];
    const prose: string[][] = [];
    for (const file of files.filter(({ path }) => !namesSecrets(path))) {
      await pause();
      const change = await changeOf(file, grammars, pause);
      uses.push([...usesIn(file.path, change, files.length)]);
      prose.push([...writtenIn(change.prose, () => false).slice(0, TOKENS_OF_A_FILE), START]);
    }
    await pause();
    this.topic = uses.length > 0 ? new Topic('commit', uses.flat()) : undefined;
    this.preamble.push((this.staged = prose.flat().slice(-STAGED_TOKENS)));
  }

  private async cutTo(size: number, pause: () => Promise<void>): Promise<void> {
    while (this.preamble.size > size) {
      await pause();
      this.preamble.pop(Math.min(STAGED_TOKENS, this.preamble.size - size));
    }
  }
}
