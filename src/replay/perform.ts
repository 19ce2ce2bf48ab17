export { chooseSandbox } from '../sandbox';
