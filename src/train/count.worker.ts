import { counting } from './count-pass';
import { serveJob } from '../work/jobs';

void serveJob(counting);
