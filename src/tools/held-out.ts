/**
 * Sources of each corpus that no bundled model or network learns. A model flatters the text that it was trained on, so
 * the ranker is fitted, and every choice is tuned, on these.
 */
export const HELD_OUT: Readonly<Record<string, readonly string[]>> = {
  en: [
    'blog-benbalter',
    'blog-erichgrunewald',
    'blog-willnorris',
    'docs-artsy-blog',
    'docs-go-proposals',
    'docs-syncthing',
    'docs-typescript',
    'docs-uv',
    'fiction-se-philip-k-dick',
    'fiction-se-robert-sheckley',
    'government-911report',
    'mixed-masc',
    'nonfiction-oanc-oup',
  ],
  de: ['kubernetes', 'opensource-guide'],
  fi: ['gnome-help', 'ud-ood'],
  ru: ['opensource-guide', 'ud-taiga'],
};
