export { hubAddress, installLargeModel, modelIn, removeLargeModel } from '../../large/install';
