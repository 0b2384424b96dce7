import type { Command } from 'commander';
import { syntaxOf } from '../text/file-types';
import { optionOf } from './options';
import { type EngineFlags, engineFor, withEngineFlags } from './engine-options';
import { printable } from './terminal';

const TOP = {
  title: 'Top',
  description: 'how many words to list',
  kind: 'integer',
  unit: 'n',
  min: 1,
  max: 100,
  default: 5,
} as const;

async function predict(
  text: string,
  options: EngineFlags & { top: number; language: string; json?: boolean },
): Promise<void> {
  const engine = await engineFor(options, true);
  const offer = await engine.predict(text, { top: options.top, syntax: syntaxOf(options.language) });
  if (options.json) return console.log(JSON.stringify(offer));
  const width = Math.max(...offer.words.map(({ word }) => word.length));
  for (const { word, probability, origin } of offer.words) {
    console.log(`${printable(word).padEnd(width)} ${(100 * probability).toFixed(1).padStart(5)}%  ${origin}`);
  }
}

export function addPredict(program: Command): void {
  withEngineFlags(program.command('predict'))
    .description('list the likeliest words at the end of a text')
    .argument('<text>', 'end it with a space to get the next word, or inside a word to finish it')
    .addOption(optionOf('top', TOP))
    .option('--language <id>', "the editor's id for the kind of text, such as latex or python", 'markdown')
    .option('--json', 'print the words and the ghost text as JSON')
    // A list item starts with a dash too.
    .allowUnknownOption()
    .hook('preAction', (command) => {
      if (/^--?[a-z][\w=-]*$/i.test(command.args[0]) && !process.argv.includes('--'))
        command.error(`unknown option '${command.args[0]}'`);
    })
    .action(predict);
}
