import { posix } from 'node:path';
import { unescape } from 'node:querystring';
import { elementsOf } from './elements';
import { htmlParagraphs } from './html';
import { partOf, type Members } from './zip';

const ENCRYPTION = 'META-INF/encryption.xml';

/** The chapters of a book in reading order, each as one paragraph a line. */
export async function* epubChapters(members: Members): AsyncIterable<string> {
  const [root] = elementsOf(await partOf(members, 'META-INF/container.xml'), 'rootfile');
  const packagePath = root?.['full-path'] ?? 'content.opf';
  const contents = await partOf(members, packagePath);
  const pages = elementsOf(contents, 'item').filter((item) => item['media-type']?.includes('html'));
  const links = new Map(pages.map(({ id, href }) => [id, href]));
  const spine = elementsOf(contents, 'itemref').flatMap(({ idref }) => links.get(idref) ?? []);
  const chapters = new Set(spine.map((link) => posix.join(posix.dirname(packagePath), unescape(link))));

  // Many books encrypt only their fonts.
  const encrypted = members.has(ENCRYPTION) ? elementsOf(await partOf(members, ENCRYPTION), 'CipherReference') : [];
  if (encrypted.some(({ URI = '' }) => chapters.has(unescape(URI)))) throw new Error('it is protected by DRM');
  for (const chapter of chapters) yield htmlParagraphs(await partOf(members, chapter));
}
