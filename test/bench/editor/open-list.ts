/** A language's settings for a list that opens at each word, and leaves Enter alone. */
export const OPEN_LIST = { 'editor.quickSuggestions': { other: 'on' }, 'editor.acceptSuggestionOnEnter': 'off' };
