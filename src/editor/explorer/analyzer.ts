export { evaluate, inputsOf, stats } from '../../analyze/analyze';
