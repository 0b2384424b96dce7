// Times `stats`, `evaluate` and each view of the explorer, and prints the comparison of recipes on the HC Corpora:
// `npm run bench -- explorer [small] [large]`. The views need Chromium.
import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser } from 'playwright-core';
import {
  accuracyTable,
  costTable,
  evaluationNotes,
  linesOf,
  phraseTable,
  pruningTable,
  SCOPES,
  sizeTable,
  type AccuracyScope,
} from '../../src/explorer/tables';
import { installedPath } from '../../src/install';
import { CLI } from '../cli/foreword';
import { launch, openExplorer } from '../explorer/browser';
import { fileOf } from '../folders';
import { babble } from '../train/corpora';

const HC = installedPath('..', 'shared', 'hc');
const SIZES = {
  small: () => ({ paths: [fileOf(babble(20_000))], phrase: 'Thank you' }),
  large: () => ({
    paths: readdirSync(HC)
      .filter((name) => name.endsWith('.gz'))
      .map((name) => join(HC, name)),
    // One line: the browser's simulated input, unlike a paste, takes each line by itself.
    phrase: `${'We thank you for it. '.repeat(4500)}Thank you`,
  }),
};

async function seconds(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return Number(((performance.now() - start) / 1000).toFixed(2));
}

const report = (command: string, paths: string[]) =>
  JSON.parse(
    execFileSync(process.execPath, [CLI, command, ...paths, '--json'], {
      encoding: 'utf8',
    }),
  );

/** The work behind two of the views is that of the commands, so they are given its results and only draw them. */
async function timeViews(browser: Browser, { paths, phrase }, stats, evaluation) {
  const start = performance.now();
  const { page } = await openExplorer(browser, {
    choices: async () => ({ models: [], corpora: [{ name: 'Sources', paths }], analyzes: true }),
    analyzer: async () => ({ stats: async () => stats, evaluate: async () => evaluation }),
  });
  await page.locator('.words li').first().waitFor();
  const opening = Number(((performance.now() - start) / 1000).toFixed(2));
  const enter = (act: () => Promise<void>, context: string) =>
    seconds(() =>
      act().then(() =>
        page
          .getByRole('heading', { name: `Trigram ${context}` })
          .first()
          .waitFor(),
      ),
    );
  async function draw(tab: string, verb: string): Promise<number> {
    await page.getByRole('tab', { name: tab }).click();
    await page.getByRole('button', { name: 'Sources' }).click();
    const chart = page.getByRole('tabpanel').locator('.drawing svg').last();
    return seconds(() =>
      page
        .getByRole('button', { name: verb })
        .click()
        .then(() => chart.waitFor()),
    );
  }
  return {
    'open Try': opening,
    'paste into Try': await enter(() => page.getByLabel('Phrase').fill(phrase), 'thank you'),
    'one more word': await enter(() => page.keyboard.insertText(' very'), 'you very'),
    'draw Corpus': await draw('Corpus', 'Analyze'),
    'draw Accuracy': await draw('Accuracy', 'Evaluate'),
  };
}

function printFindings(stats, evaluation): void {
  const commonest = [3, 4]
    .map((length) => phraseTable(stats, 'all', length))
    .map((table) => ({ ...table, rows: table.rows.slice(0, 1) }));
  const accuracies = Object.keys(SCOPES).map((scope) => accuracyTable(evaluation, scope as AccuracyScope));
  const tables = [
    sizeTable(stats),
    ...commonest,
    ...accuracies,
    costTable(evaluation),
    pruningTable(evaluation, 'all'),
  ];
  console.log([...tables.flatMap(linesOf), ...evaluationNotes(evaluation)].join('\n'));
}

async function main(names: string[]): Promise<void> {
  const browser = await launch();
  const rows = {};
  for (const name of names.length > 0 ? names : Object.keys(SIZES)) {
    const input = SIZES[name]();
    let stats, evaluation;
    rows[`${name}, seconds`] = {
      stats: await seconds(() => (stats = report('stats', input.paths))),
      evaluate: await seconds(() => (evaluation = report('evaluate', input.paths))),
      ...(browser && (await timeViews(browser, input, stats, evaluation))),
    };
    if (name === 'large') printFindings(stats, evaluation);
  }
  console.table(rows);
  await browser?.close();
}

void main(process.argv.slice(2));
