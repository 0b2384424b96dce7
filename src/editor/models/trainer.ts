export { train } from '../../train/train';
