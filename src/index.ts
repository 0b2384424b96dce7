// What the package exports. docs/library.md describes it.
export type * from './engine/api';
export { createEngine, type EngineOptions } from './engine/node';
export type { TrainingOptions } from './train/options/options';
export type { ImportRequest, ModelSummary, Summary, TrainingRequest } from './train/request';
export { importArpa, train } from './train/train';
export type { Controls, Progress } from './work/progress';
