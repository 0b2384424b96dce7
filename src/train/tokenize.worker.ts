import { serveJob } from '../work/jobs';
import { tokenizing } from './tokenize';

void serveJob(tokenizing);
