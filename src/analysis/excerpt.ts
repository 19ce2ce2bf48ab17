export { type Excerpt, excerptOf } from './replayed-stops';
