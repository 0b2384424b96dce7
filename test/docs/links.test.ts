import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { unzipSync } from 'fflate';
import { ROOT } from '../editor/driver/profile';

const withoutCode = (text: string) => text.replace(/```[^]*?```|`[^`\n]*`/g, '');
const linksIn = (text: string) =>
  Array.from(withoutCode(text).matchAll(/\]\((?!https?:)([^)\s]+)\)/g), ([, link]) => link);
const anchorsIn = (text: string) =>
  Array.from(text.matchAll(/^#+ (.*)/gm), ([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\p{L}\d -]/gu, '')
      .replaceAll(' ', '-'),
  );

/** `read` gives nothing for a file that is not there. */
function deadLinks(pages: string[], read: (path: string) => string | undefined): string[] {
  return pages.flatMap((page) =>
    linksIn(read(page))
      .filter((link) => {
        const [path, anchor] = link.split('#');
        const target = read(path ? posix.join(page, '..', path) : page);
        return target === undefined || (anchor && !anchorsIn(target).includes(anchor));
      })
      .map((link) => `${page}: ${link}`),
  );
}

describe('the docs', () => {
  it('have no dead link', () => {
    const pages = ['docs', 'models'].flatMap((folder) =>
      readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' })
        .filter((name) => name.endsWith('.md'))
        .map((name) => `${folder}/${name.replaceAll('\\', '/')}`),
    );
    const read = (path: string) => (existsSync(join(ROOT, path)) ? readFileSync(join(ROOT, path), 'utf8') : undefined);
    assert.deepEqual(deadLinks(['README.md', ...pages], read), []);
  });
});

describe('the packaged extension', () => {
  let files: Record<string, Uint8Array>;
  const read = (path: string) => files[path] && new TextDecoder().decode(files[path]);

  before(() => {
    files = unzipSync(readFileSync(join(ROOT, 'foreword.vsix')), {
      filter: ({ name }) => /\.(md|png|txt)$/.test(name),
    });
  });

  it('has a page and a changelog that need no other file, and no terminal', () => {
    assert.deepEqual(
      ['readme', 'changelog'].flatMap((name) => linksIn(read(`extension/${name}.md`))),
      [],
    );
    assert.doesNotMatch(read('extension/readme.md'), /npm|https?:/);
  });

  it('holds all that its manual links to, and lists every page of it', () => {
    const pages = Object.keys(files).filter((path) => path.endsWith('.md'));
    assert.deepEqual(deadLinks(pages, read), []);
    const listed = ['README.md', ...linksIn(read('extension/docs/manual/README.md'))];
    const unlisted = pages.filter((path) => path.includes('/manual/') && !listed.includes(posix.basename(path)));
    assert.deepEqual(unlisted, []);
  });

  it('credits what is built into its packages, and its word lists', () => {
    const notices = read('extension/dist/THIRD-PARTY-NOTICES.txt');
    for (const credit of [
      /^unpdf \d/m,
      /^PDF\.js.*\s+Copyright Mozilla Foundation\s+Apache License/m,
      /Fergus McDowall/,
      /LDNOOBW/,
    ]) {
      assert.match(notices, credit);
    }
  });
});
