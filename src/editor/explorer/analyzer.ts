// The analyses of the command line, less what the settings keep out of training too.
import { Uri } from 'vscode';
import * as analyzer from '../../analyze/analyze';
import { currentRules } from '../workspace/rules';

const rulesFor = (sources: readonly string[]) => currentRules(sources.map((path) => Uri.file(path)));

export const stats: typeof analyzer.stats = (request, controls) =>
  analyzer.stats({ ...request, rules: rulesFor(request.corpus) }, controls);

export const evaluate: typeof analyzer.evaluate = (request, controls) =>
  analyzer.evaluate({ ...request, rules: rulesFor(analyzer.sourcesOf(request)) }, controls);
