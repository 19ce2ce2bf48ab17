import type { ReplyKind, Stop } from '../shared/history';

/** Enough of a stop to recognise it in a list: how its message ends, and how the reply starts. */
export interface Excerpt {
  id: string;
  messageEnd: string | null;
  reply: { text: string; kind: ReplyKind } | null;
}

const EXCERPT_CHARACTERS = 300;

export function excerptOf({ id, message, reply }: Stop): Excerpt {
  return {
    id,
    messageEnd: message?.trimEnd().slice(-EXCERPT_CHARACTERS) ?? null,
    reply: reply && { text: reply.text.slice(0, EXCERPT_CHARACTERS), kind: reply.kind },
  };
}
