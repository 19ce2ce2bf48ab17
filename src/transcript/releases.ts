export { isNewerThanKnown } from './locations';
