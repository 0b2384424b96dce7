import { Worker } from 'node:worker_threads';
import type { ExtensionContext } from 'vscode';
import { DISK } from '../disk/file-system';
import { installedPath } from '../install';
import { activateOn } from './activate';
import type { Reply } from './decoding/jobs';

export const activate = (context: ExtensionContext) =>
  activateOn(context, {
    startWorker: (_, listener) =>
      new Worker(installedPath('dist', 'decoding.worker.js'))
        .on('message', (reply: Reply) => listener.replied(reply))
        .on('error', (error) => listener.crashed(error)),
    disk: DISK,
    loadTrainer: () => import('./models/trainer'),
    loadAnalyzer: () => import('./explorer/analyzer'),
  });
