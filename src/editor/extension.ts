import type { ExtensionContext } from 'vscode';
import { DISK } from '../disk/file-system';
import { startNodeWorker } from '../engine/worker/start-node';
import { activateOn } from './activate';

export const activate = (context: ExtensionContext) =>
  activateOn(context, {
    startWorker: startNodeWorker,
    disk: DISK,
    loadTrainer: () => import('./models/trainer'),
    loadAnalyzer: () => import('./explorer/analyzer'),
    loadInstaller: () => import('./large/installer'),
  });
