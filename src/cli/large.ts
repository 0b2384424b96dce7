import { Option, type Command } from 'commander';
import { CATALOGUE, downloadBytesOf, megabytes } from '../large/catalogue';
import { userStore } from './large-store';
import { printLines, withProgress } from './terminal';

async function install(folder: string | undefined, options: { model?: string }): Promise<void> {
  const { hubAddress, installLargeModel, modelIn } = await import('../large/install');
  const named = CATALOGUE.find(({ name }) => name === options.model);
  const model = named ?? (folder === undefined ? CATALOGUE[0] : await modelIn(folder));
  const source = folder ?? `${hubAddress()}/${model.repository}`;
  const store = userStore();
  printLines([`Installing ${model.name} (${megabytes(downloadBytesOf(model))}, ${model.licence}) from ${source}`]);
  await withProgress((onProgress) => installLargeModel({ store, model, folder }, { onProgress }));
  printLines([`Installed in ${store}. Use it with --large; it takes about ${megabytes(model.memory)} of memory.`]);
}

async function remove(): Promise<void> {
  const { removeLargeModel } = await import('../large/install');
  await removeLargeModel(userStore());
  printLines([`No large model is left in ${userStore()}.`]);
}

export function addLarge(program: Command): void {
  const large = program.command('large').description('install or remove the large model, a pretrained transformer');
  const names = CATALOGUE.map(({ name }) => name);
  large
    .command('install')
    .description('download the large model from Hugging Face, or take it from a folder')
    .argument('[folder]', "a folder with the model's model.safetensors and tokenizer.json; nothing is then downloaded")
    .addOption(new Option('--model <name>', `which one; ${names[0]} unless given`).choices(names))
    .action(install);
  large.command('remove').description('delete the large model, and any part of a download').action(remove);
}
