import type { SyntaxNode } from '@lezer/common';
import type { MarkdownParser } from '@lezer/markdown';
import { anyOf, pattern } from './rules';

/** What a line of Markdown is, given the blocks that are open before it. */
export interface MarkdownLine {
  readonly kind: 'paragraph' | 'continuation' | 'heading' | 'code' | 'fenced' | 'empty';
  /** A short line of Markdown that leaves the same blocks open as the whole document so far, such as `> - x`. */
  readonly nesting: string;
}

const TAB_SIZE = 4;
const REMEMBERED_LINES = 2000;

/** CommonMark's tags that start an HTML block wherever they start a line. Any other must be alone on its line. */
const BLOCK_TAG = pattern`</?${anyOf(`
  address article aside base basefont blockquote body caption center col colgroup dd details dialog dir div dl dt
  fieldset figcaption figure footer form frame frameset h[1-6] head header hr html iframe legend li link main menu
  menuitem nav noframes ol optgroup option p param search section summary table tbody td tfoot th thead title tr track
  ul`)}(?=[\s>]|/>|$)`;
const LONE_TAG = pattern`
  </?(?!(?:pre|script|style|textarea)\b)[a-z][a-z\d-]*(?:[ \t](?:[^<>"'\r\n]|"[^"\r\n]*"|'[^'\r\n]*')*)?/?>
  [ \t]*(?=[\r\n]|$)`;

/** Only these characters and tags, at the start of a line, bear on its blocks. */
export const LINE_HEAD = new RegExp(
  pattern`([ \t>*+\-#=_\x60~\d.)]{0,100})(?:(${LONE_TAG})|(${BLOCK_TAG})?(?:([^\r\n\x60]*\x60)|([^\r\n]))?)`,
  'iy',
);
const STARTS_WITH_BLOCK_TAG = new RegExp(`^${BLOCK_TAG}`, 'i');

/** A line reduced to what decides its blocks, so that most lines look alike. */
export function shapeOf([, head, loneTag, blockTag, backtick, text]: RegExpExecArray): string {
  const tag = blockTag || STARTS_WITH_BLOCK_TAG.test(loneTag ?? '') ? '<p>' : loneTag ? '<a>' : '';
  return head.replace(/[02-9]/g, '2') + tag + (backtick ? 'x`' : text ? 'x' : '');
}

const expandTabs = (line: string): string =>
  line.split('\t').reduce((left, right) => left + ' '.repeat(TAB_SIZE - (left.length % TAB_SIZE)) + right);

function lastBlockOf(parent: SyntaxNode): SyntaxNode | null {
  let child = parent.lastChild;
  while (child && !child.type.is('Block')) child = child.prevSibling;
  return child;
}

/** A list mark that indents its item's content as far as this item's is. */
function markOf(item: SyntaxNode, text: string): string {
  const { to } = item.getChild('ListMark')!;
  const width = to - item.from + (/^ {1,4}(?=\S)/.exec(text.slice(to))?.[0].length ?? 1);
  const isBullet = item.parent!.name === 'BulletList' && width <= 5;
  return (isBullet ? '-' : `${'1'.repeat(Math.min(9, width - 2))}.`).padEnd(width);
}

function parseLine(parser: MarkdownParser, before: string, shape: string): MarkdownLine {
  const start = before.length + 1;
  const text = `${before}\n${expandTabs(shape)}`;
  let containers = '';
  let block = lastBlockOf(parser.parse(text).topNode);
  for (; block?.type.is('BlockContext'); block = lastBlockOf(block)) {
    if (block.name === 'ListItem') containers += markOf(block, text);
    else if (block.name === 'Blockquote' && block.to < start) break;
    else if (block.name === 'Blockquote') containers += '> ';
  }
  // An empty heading holds the containers open, and nothing can continue it.
  const line = (kind: MarkdownLine['kind'], leaf = '#'): MarkdownLine => ({ kind, nesting: containers + leaf });
  if (block?.name === 'FencedCode') {
    const [opening, closing] = block.getChildren('CodeMark');
    return closing ? line('code') : line('fenced', text.slice(opening.from, opening.to));
  }
  if (!block || block.to < start) return line('empty');
  if (block.name === 'HTMLBlock') {
    // Nothing opens inside it, not even a fence, and a blank line ends it. Its text is read as paragraphs.
    if (/^[ \t>]*$/.test(shape)) return line('empty');
    return line(block.from < start && /^[ \t>]*[x<]/.test(shape) ? 'continuation' : 'paragraph', '<p>');
  }
  if (block.name === 'Paragraph') return line(block.from < start ? 'continuation' : 'paragraph', 'x');
  return line(block.name === 'CodeBlock' ? 'code' : block.name.startsWith('ATXHeading') ? 'heading' : 'empty');
}

/**
 * Parses blocks a line at a time, so that the cost of an edit does not grow with the list, quote or fence around it.
 * A document has few different shapes of line, so nearly every answer is remembered.
 */
export function lineParser(parser: MarkdownParser): (nesting: string, shape: string) => MarkdownLine {
  const known = new Map<string, MarkdownLine>();
  return (nesting, shape) => {
    const key = `${nesting}\n${shape}`;
    if (known.size > REMEMBERED_LINES) known.clear();
    if (!known.has(key)) known.set(key, parseLine(parser, nesting, shape));
    return known.get(key)!;
  };
}
