export { type Decision, decideStops } from './decide';
