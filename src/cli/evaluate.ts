import { Option, type Command } from 'commander';
import type { Evaluation } from '../analyze/evaluate/evaluate';
import { EVALUATION_OPTIONS, type EvaluationRequest } from '../analyze/requests';
import {
  accuracyTable,
  costTable,
  evaluationNotes,
  linesOf,
  pruningTable,
  SCOPES,
  spotTable,
  type AccuracyScope,
} from '../explorer/tables';
import { RECIPE_NAMES, type RecipeName } from '../train/options/options';
import { largeModelFor, largeOption } from './large-store';
import { withTrainingOptions, collect, optionOf } from './options';
import { present, withOutputOptions, type Output } from './report';

interface EvaluateFlags extends Output, Omit<EvaluationRequest, 'corpus' | 'large'> {
  readonly large?: boolean;
  readonly recipe?: readonly RecipeName[];
  readonly model?: readonly string[];
  readonly spotCheck?: boolean;
}

function tablesOf(evaluation: Evaluation, spotCheck?: boolean): string[] {
  return [
    ...(Object.keys(SCOPES) as AccuracyScope[]).map((scope) => accuracyTable(evaluation, scope)),
    costTable(evaluation),
    ...(evaluation.pruning.length > 1 ? [pruningTable(evaluation, 'all')] : []),
    ...(spotCheck ? [spotTable(evaluation, evaluation.results[0])] : []),
  ].flatMap(linesOf);
}

async function run(
  corpus: string[],
  { json, html, recipe, model = [], spotCheck, ...options }: EvaluateFlags,
): Promise<void> {
  const { evaluate } = await import('../analyze/analyze');
  const models = model.map((path) => ({ name: path, path }));
  await present(
    { json, html },
    (controls) => evaluate({ ...options, corpus, recipes: recipe, models, large: largeModelFor(options) }, controls),
    (evaluation) => ({
      page: { evaluation },
      tables: tablesOf(evaluation, spotCheck),
      notes: evaluationNotes(evaluation),
    }),
  );
}

export function addEvaluate(program: Command): void {
  const recipe = new Option('--recipe <name>', 'train and test this recipe, not all; may be repeated').choices(
    RECIPE_NAMES,
  );
  const checkRecipe = recipe.parseArg!;
  const command = program
    .command('evaluate')
    .description('measure how well the recipes, or finished models, predict text that they have not seen')
    .argument('[corpus...]', 'files and folders to train on, or - for standard input')
    .option('--test <path>', 'test on this file or folder, not on a holdout; may be repeated', collect)
    .addOption(recipe.argParser((name, earlier?: string[]) => collect(checkRecipe(name, ''), earlier)))
    .option('--model <file>', 'test this model too; may be repeated', collect)
    .option('--no-bundled', 'leave out the bundled model, and the ranked predictor that blends it')
    .addOption(largeOption().conflicts('bundled'))
    .option('--spot-check', "also print the first model's guesses at the 11th word of 100 long sentences");
  for (const [name, spec] of Object.entries(EVALUATION_OPTIONS)) command.addOption(optionOf(name, spec));
  withTrainingOptions(command, ['order', 'maxSize', 'minCount', 'keep', 'sample', 'seed', 'lines', 'comments']);
  withOutputOptions(command).action(run);
}
