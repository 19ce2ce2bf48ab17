import { on } from 'node:events';
import { emitKeypressEvents, type Key } from 'node:readline';
import type { LabelReview, ReviewCard } from '../analysis/labels/label-review';
import { paint } from '../report/layout/terminal';
import { labelCard } from '../report/views/label-card';
import { REPLY_KINDS, type ReplyKind } from '../types';
import { print } from './output';

/** Shows one stop after another and takes one key for each, until the user quits. */
export async function reviewLabels(review: LabelReview): Promise<void> {
  // Before the first card, or a key typed at the sight of it would go to the terminal's line editor.
  process.stdin.setRawMode(true);
  try {
    await takeKeys(review);
  } finally {
    process.stdin.setRawMode(false).pause();
  }
}

async function takeKeys(review: LabelReview): Promise<void> {
  let card = show(review);
  for await (const key of keysPressed()) {
    const kind = card && kindFor(key, card);
    if (key === 'q') return;
    if (key === 'u') {
      print(paint('good', review.undo() ? '↶ undone' : 'There is nothing to undo.'));
      card = show(review);
    } else if (!card) {
      return;
    } else if (key === 'm') {
      print(labelCard(card, true));
    } else if (kind || key === 's') {
      review.answer(card, kind);
      print(paint('good', kind ? `✓ ${kind}` : '→ skipped'));
      card = show(review);
    }
  }
}

function show(review: LabelReview): ReviewCard | undefined {
  const card = review.current();
  print(card ? labelCard(card, false) : '\nThat was the last one. Press u to undo, or any other key to leave.');
  return card;
}

function kindFor(key: string, { reply }: ReviewCard): ReplyKind | undefined {
  if (key === 'return' || key === 'enter') return reply.kind;
  return REPLY_KINDS.find((kind, index) => key === kind.charAt(0) || key === String(index + 1));
}

const SYNONYMS: Partial<Record<string, string>> = { escape: 'q', backspace: 'u', left: 'u', right: 's', space: 's' };

async function* keysPressed(): AsyncGenerator<string> {
  const { stdin } = process;
  emitKeypressEvents(stdin);
  for await (const event of on(stdin, 'keypress', { close: ['end'] })) {
    const { name = '', ctrl }: Key = event[1];
    // Raw mode turns Ctrl-C into a key, which must not count as the "c" of "correction".
    if (!ctrl) yield SYNONYMS[name] ?? name;
    else if (name === 'c' || name === 'd') return;
  }
}
