import { serveJob } from '../../work/jobs';
import { tokenizing } from './tokenize-job';

void serveJob(tokenizing);
