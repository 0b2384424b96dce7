#!/usr/bin/env node
import { Command } from 'commander';
import { version } from '../../package.json';
import { addEvaluate } from './evaluate';
import { addImport } from './import';
import { addLarge } from './large';
import { addPredict } from './predict';
import { addServe } from './serve';
import { addStats } from './stats';
import { printable } from './terminal';
import { addTrain } from './train';

const program = new Command('foreword')
  .description('Predicts the next word in prose, offline, and trains the models that do it.')
  .version(version)
  .configureOutput({
    outputError: (message, write) => write(`foreword: ${printable(message.replace(/^error: /, ''))}\n`),
  });

// Each command imports its heavy modules only when it runs.
for (const add of [addPredict, addTrain, addImport, addStats, addEvaluate, addServe, addLarge]) add(program);

// A reader that has seen enough, such as `head`, is no error.
process.stdout.on('error', (error: NodeJS.ErrnoException) =>
  error.code === 'EPIPE' ? process.exit() : program.error(error.message),
);

// A write past the user's limit on file sizes then fails like any other, with a message.
process.on('SIGXFSZ', () => {});

program.parseAsync().catch((error: unknown) => program.error(error instanceof Error ? error.message : String(error)));
