import { serveJob } from './jobs';
import { tokenizing } from './tokenize';

void serveJob(tokenizing);
