import { labelsIn } from '../text/private/labels';
import { htmlParagraphs } from './html';
import { lineEndsSentence, startsInLowerCase } from './wrapping';

/** The line above a cue's text in SubRip and WebVTT, and in YouTube's SubViewer. */
const TIMING = /^\s*[\d:.,]{5,20} *--> *\d|^[\d:.]{7,12},[\d:.]{7,12}\s*$/;
/** SubStation Alpha has a cue on each line, after nine other fields. */
const DIALOGUE = /^Dialogue:(?:[^,\n]*,){9}(?!\{[^}\n]{0,200}\\p[1-9])(.*)/gm;

const STYLING = /<\/?[a-z\d][^<>]{0,200}>|\{[^{}]{0,200}\}/gi;
const SOUND = /\[[^[\]]{0,80}\]|^[\s-]*\([^()]{0,80}\)|\([^()\p{Ll}]{3,80}\)|[♪♫]/gu;
const TURN = /^(?:[-–—]|>>|&gt;&gt;) */;
const SPEAKER = /^(?:\p{Lu}[\p{L}.'-]{0,30})(?: [\p{Lu}\d][\p{L}.'-]{0,30}){0,3}:(?: +|$)/u;

function* cueLinesOf(text: string): Iterable<string> {
  for (const [, cue] of text.matchAll(DIALOGUE)) yield* cue.replaceAll('\\h', ' ').split(/\\n/i);
  const lines = text.split('\n');
  let inCue = false;
  for (const [at, line] of lines.entries()) {
    // Blank lines may be missing or doubled, so a cue's number is known by the timing under it.
    const isNumber = /^\d+\s*$/.test(line) && TIMING.test(lines[at + 1] || (lines[at + 2] ?? ''));
    if (TIMING.test(line)) inCue = true;
    else if (isNumber || (line === '' && !TIMING.test(lines[at - 1] ?? '') && text.startsWith('WEBVTT'))) inCue = false;
    else if (inCue) yield line;
  }
}

/** The names before lines: those in capitals, and those that recur. A label such as `Password:` must stay with its value. */
function speakersIn(lines: readonly string[]): Set<string> {
  const [seen, speakers] = [new Set<string>(), new Set<string>()];
  for (const line of lines) {
    const name = SPEAKER.exec(line.replace(TURN, ''))?.[0];
    if (!name || speakers.has(name)) continue;
    if ((seen.has(name) || name === name.toUpperCase()) && labelsIn(name).length === 0) speakers.add(name);
    seen.add(name);
  }
  return speakers;
}

/** What is spoken, one paragraph a line. A sentence runs on from cue to cue, until another speaker begins. */
export function spokenParagraphs(text: string): string {
  const lines = [...cueLinesOf(text)].map((line) => line.replace(STYLING, '').replace(SOUND, '').trim());
  if (lines.length === 0) throw new Error('it holds no subtitles');
  const speakers = speakersIn(lines);
  let [html, previous, speaker] = ['', '', ''];
  for (const line of lines) {
    const turn = line.replace(TURN, '');
    const name = SPEAKER.exec(turn)?.[0] ?? '';
    const isNamed = speakers.has(name);
    const spoken = turn.slice(isNamed ? name.length : 0).replace(/^(?:\.\.\.|…) */, '');
    // Automatic captions scroll, and so show each line twice.
    if (!spoken || spoken === previous) continue;
    const isNewTurn = turn !== line || (isNamed && name !== speaker);
    const begins = isNewTurn || (lineEndsSentence(previous) && !startsInLowerCase(spoken));
    html += (begins ? '<br>' : ' ') + spoken.replaceAll('<', '&lt;');
    [previous, speaker] = [spoken, isNamed ? name : speaker];
  }
  return htmlParagraphs(html);
}
