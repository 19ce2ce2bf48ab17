import { explainReply, type Phrases } from '../classify';
import type { Reply, ReplyKind, Selection, Stop } from '../shared/history';
import type { Store } from '../store/database';
import { removeLabel, saveLabels } from '../store/labels';
import { listReplyDoubts, listStops, type ReplyDoubt, type StopFilter } from '../store/stops';

/** The stop to label next. */
export interface ReviewCard {
  stop: Stop;
  reply: Reply;
  /** Why the reader chose the reply's kind. */
  reason: string;
  /** Counted from 1. */
  position: number;
  total: number;
}

/** A pass through the replies that the user has not labelled, least certain first. Each answer is saved at once. */
export class LabelReview {
  private readonly stopIds: string[];
  /** What was done with each stop so far. A skipped one has no kind. */
  private readonly answers: { reply: Reply; kind?: ReplyKind }[] = [];

  constructor(
    private readonly store: Store,
    private readonly selection: Selection,
    filter: StopFilter,
    private readonly phrases: Phrases,
  ) {
    const ranked = rankByDoubt(store, selection, filter);
    const readBy = (source: Reply['source']) => ranked.filter((reply) => reply.source === source);
    this.stopIds = [...readBy('reader'), ...readBy('model')].map(({ stopId }) => stopId);
  }

  /** `undefined` when none is left. */
  current(): ReviewCard | undefined {
    const { store, selection, stopIds, answers } = this;
    const [stop] = listStops(
      store,
      { sources: selection.sources },
      { ids: stopIds.slice(answers.length, answers.length + 1) },
    );
    if (!stop?.reply) return undefined;
    const reason = explainReply(stop.reply.text, stop.message, this.phrases);
    return { stop, reply: stop.reply, reason, position: answers.length + 1, total: stopIds.length };
  }

  /** Goes on to the next stop. Without a kind, this one is skipped. */
  answer({ stop, reply }: ReviewCard, kind?: ReplyKind): void {
    if (kind) saveLabels(this.store, [{ promptId: reply.id, stopId: stop.id, kind }]);
    this.answers.push({ reply, kind });
  }

  /** Takes the last answer or skip back, and tells whether there was one. */
  undo(): boolean {
    const last = this.answers.pop();
    if (last?.kind) removeLabel(this.store, last.reply.id);
    return last !== undefined;
  }

  tally(): { labelled: number; corrected: number } {
    const labelled = this.answers.filter(({ kind }) => kind);
    return { labelled: labelled.length, corrected: labelled.filter(({ kind, reply }) => kind !== reply.kind).length };
  }
}

/** The replies, first those of which the reader is least sure whether their stop was needless. */
export function rankByDoubt(store: Store, selection: Selection, filter: StopFilter): ReplyDoubt[] {
  return listReplyDoubts(store, selection, filter)
    .reverse()
    .sort((one, other) => other.doubt - one.doubt || one.confidence - other.confidence);
}
