export { VERDICT_NAMES } from './score';
export { PREDECESSOR_NAMES } from './stops';
