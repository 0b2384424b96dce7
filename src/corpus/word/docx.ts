import { posix } from 'node:path';
import { elementsOf, paragraphsOfXml } from '../elements';
import { partOf, piecesOfPart, type Members } from '../zip';
import { withWordNames } from './names';
import { StoryReader } from './story';
import { stylesOf } from './styles';

/** Finds the parts that a part, or the package itself, refers to. One that is not listed may still have its usual name. */
async function relativesOf(members: Members, part: string) {
  const folder = posix.dirname(part);
  const list = posix.join(folder, '_rels', `${posix.basename(part)}.rels`);
  const relationships = members.has(list) ? elementsOf(await partOf(members, list), 'Relationship') : [];
  return (type: string, usual = `${type}.xml`): string => {
    const target = relationships.find(({ Type }) => Type?.endsWith(`/${type}`))?.Target ?? usual;
    return target.startsWith('/') ? target.slice(1) : posix.join(folder, target);
  };
}

/** The text of a Word document and then its notes, one paragraph a line. */
export async function* docxParagraphs(members: Members): AsyncIterable<string> {
  const main = (await relativesOf(members, ''))('officeDocument', 'word/document.xml');
  if (/^(ppt|xl|visio)\//.test(main)) throw new Error('it is an Office file, but not a Word document');
  const pathOf = await relativesOf(members, main);
  const styles = stylesOf(members.has(pathOf('styles')) ? await partOf(members, pathOf('styles')) : '');
  const notes = new Set<string>();
  for (const part of [main, ...[pathOf('footnotes'), pathOf('endnotes')].filter((name) => members.has(name))]) {
    yield* paragraphsOfXml(piecesOfPart(members, part), (writer) =>
      withWordNames(new StoryReader(writer, styles, notes)),
    );
  }
}
