export { inputOf } from './decide';
