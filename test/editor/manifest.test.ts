import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import manifest from '../../package.json';
import { EXTENSIONS } from '../../src/corpus/formats';
import { inert } from '../../src/editor/inert';
import { ROOT } from './driver/profile';

const { commands, configuration, menus, walkthroughs } = manifest.contributes;

/** The cells of each row of a table in docs/manual/settings.md. */
function documented(heading: string): string[][] {
  const section = readFileSync(join(ROOT, 'docs/manual/settings.md'), 'utf8')
    .split(`## ${heading}\n`)[1]
    .split('\n#')[0];
  const rows = section.split('\n').filter((line) => line.includes('`foreword.') && line.startsWith('|'));
  return rows.map((row) =>
    row
      .slice(1)
      .replaceAll('`', '')
      .split('|')
      .map((cell) => cell.trim()),
  );
}

describe('the manifest', () => {
  it('has the settings and defaults that the manual gives', () => {
    assert.deepEqual(
      documented('Settings').map(([name, value]) => [name, JSON.parse(value)]),
      Object.entries(configuration.properties).map(([name, { default: value }]) => [name, value]),
    );
  });

  it('has the commands and titles that the manual gives', () => {
    assert.deepEqual(
      documented('Commands').map(([title, command]) => ({ title, command })),
      commands.map(({ title, command }) => ({ title: title.replace('Foreword: ', ''), command })),
    );
  });

  it('binds no keys', () => {
    assert.ok(!('keybindings' in manifest.contributes));
  });

  it('offers training in the Explorer for every format that the trainer reads', () => {
    const offered = /\((.*)\)/.exec(menus['explorer/context'][0].when)![1].split('|');
    assert.deepEqual(offered.sort(), [...Object.values(EXTENSIONS).flat(), 'gz'].sort());
  });

  it('names only files that exist', () => {
    const named = [manifest.icon, ...walkthroughs[0].steps.map(({ media }) => media.markdown)];
    assert.deepEqual(
      named.filter((path) => !existsSync(join(ROOT, path))),
      [],
    );
  });
});

describe('a name in a message', () => {
  it('reads the same, but can be neither a link nor an icon', () => {
    const name = '[a](command:b) $(trash) (c).md';
    assert.equal(inert(name).replaceAll('\u200b', ''), name);
    assert.doesNotMatch(inert(name), /\]\(|\$\(/);
  });
});
