import { explainReply, type Phrases } from '../classify';
import type { Reply, ReplyKind, Selection, Stop } from '../shared/history';
import type { Store } from '../store/database';
import { listUnlabelledStopIds, removeLabel, saveLabels } from '../store/labels';
import { listStops } from '../store/stops';

/** The stop that is up for a label. */
export interface ReviewCard {
  stop: Stop;
  reply: Reply;
  /** Why the reader chose the reply's kind. */
  reason: string;
  /** Counted from 1. */
  position: number;
  total: number;
}

/** A pass through the replies without a label, least certain first. Each answer is saved at once. */
export class LabelReview {
  private readonly stopIds: string[];
  /** What was done with each stop so far. A skipped one has no kind. */
  private readonly steps: { reply: Reply; kind?: ReplyKind }[] = [];

  constructor(
    private readonly store: Store,
    private readonly selection: Selection,
    kinds: readonly ReplyKind[],
    private readonly phrases: Phrases,
  ) {
    this.stopIds = listUnlabelledStopIds(store, selection, kinds);
  }

  /** `undefined` when none is left. */
  current(): ReviewCard | undefined {
    const { store, selection, stopIds, steps } = this;
    const [stop] = listStops(
      store,
      { sources: selection.sources },
      { ids: stopIds.slice(steps.length, steps.length + 1) },
    );
    if (!stop?.reply) return undefined;
    const reason = explainReply(stop.reply.text, stop.message, this.phrases);
    return { stop, reply: stop.reply, reason, position: steps.length + 1, total: stopIds.length };
  }

  /** Goes on to the next stop. Without a kind, this one is skipped. */
  answer({ stop, reply }: ReviewCard, kind?: ReplyKind): void {
    if (kind) saveLabels(this.store, [{ promptId: reply.id, stopId: stop.id, kind }]);
    this.steps.push({ reply, kind });
  }

  /** Takes the last answer or skip back, and tells whether there was one. */
  undo(): boolean {
    const step = this.steps.pop();
    if (step?.kind) removeLabel(this.store, step.reply.id);
    return step !== undefined;
  }

  tally(): { labelled: number; corrected: number } {
    const labelled = this.steps.filter(({ kind }) => kind);
    return { labelled: labelled.length, corrected: labelled.filter(({ kind, reply }) => kind !== reply.kind).length };
  }
}
