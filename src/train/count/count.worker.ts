import { counting } from './pass-job';
import { serveJob } from '../../work/jobs';

void serveJob(counting);
