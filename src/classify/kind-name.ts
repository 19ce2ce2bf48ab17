export { kindNamed } from '.';
