const js = require('@eslint/js');
const globals = require('globals');
const typescript = require('typescript-eslint');

/** The folders of src/ that each folder may import. */
const imports = {
  text: [],
  model: ['text'],
  corpus: ['text'],
  predict: ['text', 'model'],
  work: [],
  disk: ['text', 'model', 'predict'],
  train: ['text', 'model', 'corpus', 'work', 'disk'],
  analyze: ['text', 'model', 'corpus', 'work', 'disk', 'train', 'predict'],
  explorer: ['text', 'model', 'corpus', 'work', 'disk', 'train', 'predict', 'analyze'],
  cli: ['text', 'model', 'corpus', 'work', 'disk', 'train', 'predict', 'analyze', 'explorer'],
  editor: ['text', 'model', 'corpus', 'work', 'disk', 'train', 'predict', 'analyze', 'explorer'],
  tools: ['text', 'model', 'corpus', 'work', 'disk', 'train', 'predict', 'analyze'],
};
const portable = ['text', 'model', 'predict'];

function boundary([folder, allowed]) {
  const forbidden = Object.keys(imports).filter((other) => other !== folder && !allowed.includes(other));
  const patterns = [{ regex: `^(\\.\\./)+(${forbidden.join('|')})/`, message: 'Imports run one way.' }];
  if (folder !== 'editor') patterns.push({ regex: '^vscode$', message: 'Only editor/ knows VS Code.' });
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
