const EXTENSIONS =
  'md|mdx|rst|txt|tex|bib|pdf|docx?|xlsx?|pptx?|odt|epub|csv|tsv|json|ya?ml|toml|ini|cfg|conf|xml|html?|s?css|' +
  '[cm]?[jt]sx?|py|ipynb|rb|rs|go|java|kt|cs|cpp|hpp|php|sh|bat|ps1|sql|log|lock|env|exe|dll|zip|gz|tar|png|jpe?g|' +
  'gif|svg|webp|mp[34]|wav|mov';
const DOMAINS = 'com|org|net|edu|gov|io|dev|app|info|co|uk|de|fi|ru|fr|eu|ai';

const ADDRESS = new RegExp(
  [
    String.raw`:/|^(?:www\.|mailto:)|@|^[#:]\p{L}`,
    String.raw`^(?:~|\.\.?)?/[\p{L}.]|^(?:~|\.\.?)/|^\p{L}:\\|[\p{L}\d.]\\\p{L}|^(?:src|lib|bin|usr|etc|var|tmp|docs|dist)/`,
    String.raw`[\p{L}\d]_+[\p{L}\d]`,
    String.raw`[\p{L}\d]\.(?:${EXTENSIONS}|${DOMAINS})(?![\p{L}\d])`,
  ].join('|'),
  'u',
);

export const isAddress = (word: string): boolean => ADDRESS.test(word);
