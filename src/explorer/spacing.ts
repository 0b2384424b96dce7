/** A space; an opening bracket or quote; or a slash, hyphen or dash that is set close. */
const JOINS_NEXT = /(?:^|[\s\p{Ps}¿¡]|(?:^|[\s\p{Ps}])[\p{Pi}”"'*_]+|[^\s\p{Pd}][\p{Pd}/]+)$/u;

/** A phrase as it stands when its next word begins. */
export const beforeNextWord = (phrase: string): string => (JOINS_NEXT.test(phrase.slice(-8)) ? phrase : `${phrase} `);
