export { evaluate, sourcesOf, stats } from '../../analyze/analyze';
