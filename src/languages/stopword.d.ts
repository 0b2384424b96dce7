// The package's main file cannot be tree-shaken, and holds sixty languages.
declare module 'stopword/dist/stopword.esm.mjs' {
  export const deu: string[], eng: string[], fin: string[], rus: string[];
}
