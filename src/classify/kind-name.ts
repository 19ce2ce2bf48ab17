import { REPLY_KINDS, type ReplyKind } from '../shared/history';

/** The kind with this name as people type it: `Keep going` and `keep_going` are `keep-going`. */
export function kindNamed(name: string): ReplyKind | undefined {
  const letters = (text: string) => text.toLowerCase().replace(/[\s_-]/g, '');
  return REPLY_KINDS.find((kind) => letters(kind) === letters(name));
}
