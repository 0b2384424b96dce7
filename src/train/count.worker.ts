import { counting } from './count-pass';
import { serveJob } from './jobs';

void serveJob(counting);
