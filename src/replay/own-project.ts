export { ownProject } from './run';
