/** How many of a repository's latest commits are learned from. */
export const MOST_MESSAGES = 3000;

/** `Signed-off-by:` and its kin, wherever they stand, and any line that names someone with their address. */
const CREDIT =
  /^[ \t]*(?:[\w-]+-(?:by|to|with|id)|b?cc|authors?|reviewers?) ?:.*|^.*<[^\s<>]{1,80}@[^\s<>]{1,80}>.*|^\(cherry picked from .*/gim;
/** A last paragraph of `Key: value` lines, which may be folded. */
const TRAILERS = /\n\n(?:[A-Za-z][\w-]*(?:: | #).*(?:\n[ \t].*)*(?:\n|$))+$/;
/** The rest of a longer message is a log or a list of squashed commits. */
const LONGEST = 4000;

/** What a past commit's message has to teach. */
export const withoutTrailers = (message: string): string =>
  message.replace(/\r\n?/g, '\n').trim().slice(0, LONGEST).replace(CREDIT, '').trimEnd().replace(TRAILERS, '');

/** `fix(parser): `, `net/http: ` or `[docs] ` at the start of a subject. */
export const subjectPrefixOf = (message: string): string | undefined =>
  /^(?:[\w./-]{1,40}(?:\([\w ,./@-]{1,40}\))?!?:|\[[\w ,./-]{1,40}\]) /.exec(message)?.[0];
