import assert from 'node:assert/strict';
import { learned } from './reading';

const srt = (...cues) =>
  cues.map((text, at) => `${at + 1}\n00:00:0${at},000 --> 00:00:0${at},900\n${text}\n\n`).join('');
const SRT = srt(
  '<font color="#ffff00">We left</font>\n{\\an8}before dawn,',
  '<i>and came back.</i>',
  '[door slams]',
  '- Why?\n- ANN: (SIGHS) ♪ No idea.',
);

const FILES = {
  'a.srt': SRT,
  'saved as.txt': `\ufeff${SRT.replaceAll('\n', '\r\n')}`,
  'no blank lines.srt': SRT.replaceAll('\n\n', '\n'),
  'blank lines doubled.srt': SRT.replaceAll('\n', '\n\n'),
  'a.vtt': `WEBVTT\nKind: captions\n\nSTYLE\n::cue { color: red }\n\nintro\n00:00.000 --> 00:01.000 align:start\n<v Ann>We<00:00.500><c> left</c>\n
00:01.000 --> 00:02.000\nWe left\nbefore&nbsp;dawn, and came back.\n\nNOTE not spoken\n\nlast-cue\n00:02.000 --> 00:03.000\n&gt;&gt; Why?\n&gt;&gt; No idea.\n`,
  'a.sbv': '0:00:00.000,0:00:01.000\nWe left before dawn,\n\n0:00:01.000,0:00:02.000\nand came back.\nWhy?\nNo idea.\n',
  'a.ass': `[Script Info]\nTitle: Film\n[Events]\nComment: 0,0:00:00.00,0:00:01.00,Default,,0,0,0,,Not spoken
Dialogue: 0,0:00:00.00,0:00:01.00,Default,Ann,0,0,0,,{\\i1}We left before dawn,\\Nand came back.\\N- Why?\\N- No idea.`,
};

describe('subtitles', () => {
  for (const [name, content] of Object.entries(FILES)) {
    it(`gives the spoken lines of ${name}`, async () =>
      assert.equal(await learned(name, content), 'we left before dawn , and came back . | why ? | no idea .'));
  }

  it("leaves out the names in a meeting's transcript, and what a label makes private", async () => {
    const cues = ['Ann Lee: as soon', 'Ann Lee: as we can', 'Bob: good.', 'Bob: yes.', 'PASSWORD: marigold'];
    assert.match(
      await learned('a.srt', srt(...cues)),
      /^as soon as we can \| good \. yes \. \| password(?!.*marigold)/,
    );
  });

  it('refuses a file with no cues', () => assert.rejects(learned('a.srt', 'Just text'), /no subtitles/));
});
