/** The manifest names it too, so that a reload with the explorer open activates the extension. */
export const EXPLORER_VIEW = 'foreword.explorer';
