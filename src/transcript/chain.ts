import type { PromptPredecessor } from '../shared/history';
import { asText, type Fields } from './record';

/** What a prompt follows when a given record is its parent. */
export interface Anchor {
  follows: PromptPredecessor;
  stopId?: string;
  /** Set where a file opens with a parent that it does not hold. That record may be in another file. */
  looseParent?: string;
}

export const START: Anchor = { follows: 'start' };
export const STALL: Anchor = { follows: 'stall' };
export const ERROR: Anchor = { follows: 'error' };
export const INTERRUPT: Anchor = { follows: 'interrupt' };
export const QUEUED: Anchor = { follows: 'queued' };

/** Ends the walk where parents form a circle. */
const MAX_STEPS = 10_000;

/** The `parentUuid` links among the records that matter. File order cannot tell what a prompt answers after a rewind. */
export class Chain {
  /** What a prompt would follow now, going by file order. */
  latest = START;
  /** For each record its anchor, or the id of its parent if that decides. */
  private readonly links = new Map<string, Anchor | string>();

  /** Adds a record that decides what the prompts below it follow, such as a stop or an interrupt. */
  decide(uuid: unknown, anchor: Anchor): void {
    this.latest = anchor;
    if (typeof uuid === 'string') this.links.set(uuid, anchor);
  }

  /** Adds a record that changes nothing: a prompt below it follows whatever its parent leads to. */
  pass(record: Fields): void {
    if (typeof record.uuid === 'string') this.links.set(record.uuid, parentOf(record) ?? START);
  }

  /** Walks up from a record to its anchor. If it comes to a record that is unknown, it gives that record's id. */
  follow(uuid: string | undefined): Anchor | string {
    let current = uuid ?? START;
    for (let step = 0; typeof current === 'string' && step < MAX_STEPS; step++) {
      const next = this.links.get(current);
      if (next === undefined) break;
      current = next;
    }
    return current;
  }

  /** Lets file order decide for an unknown parent, also for later prompts that name it after a rewind. */
  assume(parent: string, byFileOrder: Anchor): Anchor {
    const anchor: Anchor = byFileOrder === START ? { follows: 'stall', looseParent: parent } : byFileOrder;
    this.links.set(parent, anchor);
    return anchor;
  }
}

/** A compaction starts a new chain, and names the end of the old one as its logical parent. */
export function parentOf(record: Fields): string | undefined {
  return asText(record.parentUuid) ?? asText(record.logicalParentUuid);
}
