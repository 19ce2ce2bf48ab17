import { withKeys } from '../../cli/keys';
import { print } from '../../cli/output';
import type { LabelReview, ReviewCard } from '../../labels/review';
import { formatCount, formatPercent, formatTime, projectNames, shortId } from '../../render/format';
import { clip, wrap } from '../../render/layout/fit';
import { paint, terminalWidth } from '../../render/layout/terminal';
import { REPLY_KINDS, type ReplyKind } from '../../shared/history';

/** Shows one stop after another and takes one key for each, until the user quits. */
export function reviewLabels(review: LabelReview): Promise<void> {
  return withKeys((keys) => takeKeys(review, keys));
}

async function takeKeys(review: LabelReview, keys: AsyncIterable<string>): Promise<void> {
  let card = show(review);
  for await (const key of keys) {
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
  if (key === 'enter') return reply.kind;
  return REPLY_KINDS.find((kind, index) => key === kind.charAt(0) || key === String(index + 1));
}

const MEANINGS: Record<ReplyKind, string> = {
  'keep-going': 'just carry on',
  yes: 'do what you offered',
  no: 'do not do it',
  correction: 'wrong, or not enough',
  answer: 'what you asked me for',
  other: 'a new task, a question',
};

const MESSAGE_LINES = 7;
const REPLY_LINES = 4;
const SHOWN_CHARACTERS = 4000;

/** One stop to label. Unless `whole`, it fits a terminal of 24 rows together with the keys. */
export function labelCard({ stop, reply, reason, position, total }: ReviewCard, whole: boolean): string {
  const width = terminalWidth();
  const message = (stop.message ?? '(no message)').trim();
  const linesOf = (text: string) => wrap(text, width - 2).filter((line) => whole || line);
  const ending = linesOf(whole ? message : message.slice(-SHOWN_CHARACTERS));
  const answer = linesOf(whole ? reply.text : reply.text.slice(0, SHOWN_CHARACTERS));
  if (!whole && ending.length > MESSAGE_LINES) ending.splice(0, ending.length - MESSAGE_LINES + 1, '…');
  if (!whole && answer.length > REPLY_LINES) answer.splice(REPLY_LINES - 1, answer.length, '…');

  const facts = [
    `${formatCount(position)} of ${formatCount(total)}`,
    shortId(stop.id),
    formatTime(stop.time),
    projectNames([stop.project]).get(stop.project),
  ];
  const reading =
    reply.source === 'model'
      ? `A model read this as ${reply.kind}.`
      : `Read as ${reply.kind} (${formatPercent(reply.confidence, 0)} sure): ${reason}.`;
  return [
    '',
    paint('accent', clip(`── ${facts.join(' · ')}`, width)),
    paint('faint', `Claude (${stop.ending})`),
    ...ending.map((line) => `  ${line}`),
    paint('faint', 'You'),
    ...answer.map((line) => `  ${paint('strong', line)}`),
    ...wrap(reading, width).map((line) => paint('warning', line)),
    '',
    ...keyLines(reply.kind, width),
  ].join('\n');
}

/** Each kind's key is its first letter. */
function keyLines(current: ReplyKind, width: number): string[] {
  const key = (name: string, action: string) => `${paint('accent', name)} ${action}`;
  const kinds = REPLY_KINDS.map((kind) =>
    key(kind.charAt(0), `${kind.padEnd(11)}${paint('faint', MEANINGS[kind].padEnd(24))}`),
  );
  const rows = width < 76 ? kinds : [0, 1, 2].map((row) => `${kinds[row]}${kinds[row + 3]}`);
  return [
    ...rows,
    [key('Enter', current), key('s', 'skip'), key('u', 'undo'), key('m', 'more text'), key('q', 'quit')].join('   '),
  ];
}
