// The head of a doc comment's tag: the tag itself, and the name and type that follow it.
import { anyOf, pattern } from '../prose/rules';

/** The description of these follows a name or a type. */
const NAMING = anyOf(`param parameter arg argument prop property template typeParam tparam throws throw exception raise
  retval var typedef callback option yieldparam property-read`);
/** In PHP, a type follows these. */
const RESULT = anyOf('returns? yields?');
/** These are followed by a description. The rest of the line after any other tag is a name, a version or a setting. */
const DESCRIBING =
  anyOf(`${RESULT} brief short details desc description summary remarks? note notes warning attention todo
  deprecated file fileoverview overview classdesc pre post invariant apiNote implNote implSpec internal private
  privateRemarks experimental bug ts-expect-error ts-ignore`);

/** Each may be unfinished. */
const BRACED = [1, 2, 3].reduce((inner) => String.raw`\{(?:[^{}]|${inner})*(?:\}|$)`, '(?!)');
const BRACKETED = String.raw`\[[^\]]*(?:\]+|$)`;
const TYPE = String.raw`(?!\{@)${BRACED}`;
const PHP_TYPE = String.raw`(?:[^\s<({$]|[<({](?:[^<>(){}]|[<({][^<>(){}]*[>)}])*(?:[>)}]|$))+`;
const TAG = String.raw`[@\\]`;

const headOf = (...forms: string[]) => new RegExp(String.raw`^(?:${forms.join('|')})(?:\s+[-–—:](?=\s))?`);

const USUAL = [
  pattern`${TAG}${NAMING}\b(?:${BRACKETED})?(?:\s+(?:${TYPE}|\[[A-Z][^\]]*\]))?
    (?:\s+(?:${BRACKETED}|[^\s]+)(?:\s+\[[A-Z][^\]]*(?:\]|$))?|\s*$)`,
  pattern`${TAG}${DESCRIBING}(?=[\s:]|$):?(?:\s+(?:${TYPE}|\[[A-Za-z][^\]\x60]*(?:\](?![([])|$)))?`,
  // Sphinx.
  pattern`:(?:r?type|vartype|meta)\b.*`,
  pattern`:(?:param|arg|key|keyword|raises?|returns?|yields?|[ic]?var)\b[^:]*:?`,
  pattern`\.\. [\w:-]+(?:::.*|$)`,
  pattern`@[\w-]*(?:$|[\s({].*)`,
];
const THROWN = pattern`@(?:throws|exception)\s+${TYPE}`;

const HEAD = headOf(THROWN, ...USUAL);
const PHP_HEAD = headOf(
  pattern`@(?:param|var|property(?:-\w+)?)\b(?:\s+${PHP_TYPE})?(?:\s+[&.]*\$\w*|\s*$)?`,
  pattern`@${RESULT}\b(?:\s+${PHP_TYPE}|\s*$)`,
  ...USUAL,
);

/** An entry under `Args:` or `Parameters`: Google's `name (type):`, or the whole of NumPy's `name : type`. */
const ENTRY = /^(?:\*{0,2}[\w.]+(?:, \*{0,2}\w+)* :(?: .*|$)|\*{0,2}[\w.]+(?:\[.*?\])?(?: \([^)]*(?:\):|$)|:(?=\s|$)))/;

const FIELDS = anyOf('Args Arguments Parameters Params Attributes Returns Yields Raises');
export const FIELDS_HEADING = new RegExp(String.raw`^(?:Keyword |Other )?${FIELDS}(?::\s*)?$`);

/** How many characters at the start of a comment's line are the head of a tag or of an entry. */
export function tagLength(text: string, languageId: string, inFields: boolean): number {
  const head = (languageId === 'php' ? PHP_HEAD : HEAD).exec(text) ?? (inFields ? ENTRY.exec(text) : null);
  return head?.[0].length ?? 0;
}

/** The name and the type in the head of a tag, or the name in the XML element that a description starts with. */
export const namesInTag = (head: string, description: string): string[] =>
  (/^<\w+ (?:name|cref)="(\w+)"/.exec(description)?.[1] ?? head).match(/(?<![@\\:\w])[A-Za-z_]\w+/g) ?? [];
