const js = require('@eslint/js');
const globals = require('globals');
const typescript = require('typescript-eslint');

const prediction = ['languages', 'text', 'ngram', 'neural'];
const training = [...prediction, 'workspace', 'corpus', 'work', 'disk', 'train'];
const interfaces = [...training, 'library', 'large', 'engine', 'analyze'];

/** The folders of src/ that each folder may import. */
const imports = {
  languages: [],
  text: ['languages'],
  ngram: ['text'],
  neural: ['text', 'ngram'],
  corpus: ['text'],
  workspace: ['text', 'corpus'],
  predict: prediction,
  work: [],
  disk: [...prediction, 'workspace', 'corpus'],
  large: ['neural', 'disk', 'work'],
  engine: [...prediction, 'large', 'workspace', 'corpus', 'predict', 'disk'],
  train: training,
  library: ['workspace', 'train'],
  analyze: interfaces,
  explorer: interfaces,
  cli: [...interfaces, 'explorer'],
  editor: [...interfaces, 'explorer'],
  tools: [...interfaces, 'predict'],
};
const portable = ['text', 'workspace', 'library', 'ngram', 'neural', 'predict'];

function boundary([folder, allowed]) {
  const forbidden = Object.keys(imports).filter((other) => other !== folder && !allowed.includes(other));
  const patterns = [{ regex: `^(\\.\\./)+(${forbidden.join('|')})/`, message: 'Imports run one way.' }];
  if (folder !== 'editor') patterns.push({ regex: '^vscode$', message: 'Only editor/ knows VS Code.' });
  if (folder === 'analyze') patterns.push({ regex: '/train/(?!for-analysis$)', message: 'Use train/for-analysis.' });
  if (portable.includes(folder)) patterns.push({ regex: '^node:', message: 'This folder runs in a browser too.' });
  return { files: [`src/${folder}/**`], rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

module.exports = typescript.config(
  { ignores: ['dist', '.vscode-test', 'test/fixtures', 'src/**/kernels'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  { files: ['test/**/*.ts'], extends: [typescript.configs.recommended] },
  {
    files: ['src/**/*.ts'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: __dirname } },
  },
  ...Object.entries(imports).map(boundary),
);
