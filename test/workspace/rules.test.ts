import assert from 'node:assert/strict';
import { excludesWhole, exclusionsBeyond, mergeRules, ruleMatcher } from '../../src/workspace/rules';

/** Whether a walk of /home/ann/notes would stop on its way to a path. */
function excludes(rule, path, folder = '/home/ann/notes') {
  const matches = ruleMatcher(rule);
  const steps = path.split('/').map((_, at, names) => names.slice(0, at + 1).join('/'));
  return steps.some((relative) => matches(`${folder}/${relative}`, relative));
}

const GLOBS = [
  ['{**/diary,**/drafts}', ['diary/a.md', 'old/drafts/a.md'], ['diaries/a.md']],
  ['{diary/**,*.txt}', ['diary/a.md', 'a.txt'], ['a.md']],
  ['**/[!_]*.md', ['a.md', 'old/b.md'], ['_a.md']],
  ['**/[^_]*.md', ['a.md'], ['_a.md']],
  ['{private}', ['private/a.md'], ['a.md']],
  ['**/*.{md,txt}', ['old/a.txt'], ['a.tex']],
  [' diary ', ['diary/a.md'], ['a.md']],
  ['diary/', ['Diary/a.md'], ['a.md']],
  ['./diary', ['diary/a.md'], ['a.md']],
  ['old\\diary', ['old/diary/a.md'], ['old/a.md']],
  ['Notes (private)', ['Notes (private)/a.md'], ['Notes/a.md']],
  ['C++', ['C++/a.md'], ['a.md']],
  ['!urgent', ['!urgent/a.md'], ['a.md']],
  ['résumé', ['résumé/a.md'.normalize('NFD')], ['resume/a.md']],
  ['/home/ann/notes/diary', ['diary/a.md'], ['old/diary/a.md']],
  ['/home/*/notes/**/*.txt', ['old/a.txt'], ['old/a.md']],
  ['{/home/ann/notes/diary,drafts}', ['diary/a.md', 'drafts/a.md'], ['a.md']],
  ['**', ['a.md'], []],
  ['', [], ['a.md']],
  ['[', [], ['a.md']],
] as const;

describe('a rule', () => {
  for (const [glob, excluded, kept] of GLOBS) {
    it(`reads "${glob}" as the editor does`, () => {
      for (const rule of [{ exclude: [glob] }, { anchored: [glob] }]) {
        assert.deepEqual(
          [...excluded, ...kept].filter((path) => excludes(rule, path)),
          excluded,
        );
      }
    });
  }

  it("matches Foreword's globs at any depth, and the editor's from the folder", () => {
    assert.ok(excludes({ exclude: ['diary'] }, 'old/diary/a.md'));
    assert.ok(!excludes({ anchored: ['diary'] }, 'old/diary/a.md'));
  });

  it('matches an absolute path of Windows, of a share and of a virtual folder', () => {
    assert.ok(excludes({ exclude: ['C:\\Notes\\diary'] }, 'diary/a.md', 'c:/notes'));
    assert.ok(excludes({ exclude: ['\\\\nas\\home\\diary'] }, 'diary/a.md', '//nas/home'));
    assert.ok(excludes({ exclude: ['/ann/notes/diary'] }, 'diary/a.md', 'vfs://host/ann/notes'));
  });

  it('refuses a glob whose choices would never end', () => {
    assert.throws(() => ruleMatcher({ exclude: ['{a/,b/}'.repeat(40)] }), /too many choices/);
  });

  it('covers a whole folder only by an absolute glob', () => {
    const covers = (glob) => excludesWhole({ exclude: [glob] }, '/home/ann/diary/2020');
    assert.deepEqual(['/home/ann/diary/**', '/home/ann/diary/2020', 'diary'].map(covers), [true, true, false]);
  });
});

describe('rules from two trainings', () => {
  const first = [{ folder: '/a', enabled: false, exclude: ['diary'] }, { exclude: ['*.old'] }];
  const second = [{ folder: '/a', enabled: true, exclude: ['drafts', 'diary'], anchored: ['out'] }];

  it('are merged so that nothing is let back in', () => {
    assert.deepEqual(JSON.parse(JSON.stringify(mergeRules([...first, ...second]))), [
      { folder: '/a', enabled: false, exclude: ['diary', 'drafts'], anchored: ['out'] },
      { exclude: ['*.old'], anchored: [] },
    ]);
  });

  it('can say what only one of them leaves out', () => {
    assert.deepEqual(exclusionsBeyond(first, second), ['/a', '*.old']);
  });
});
