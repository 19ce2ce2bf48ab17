import type { PromptPredecessor } from '../shared/history';
import type { Ids } from './skim';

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

/** One record in the chain of parents. */
export interface Link {
  /** With a parent, this is what file order suggests, and is used only if that parent is unknown. */
  anchor: Anchor;
  /** Set if the record decides nothing itself, so that its parent does. */
  parent: string | undefined;
}

/** Ends the walk where parents form a circle. */
const MAX_STEPS = 10_000;

/** The `parentUuid` links among the records that matter. File order cannot tell what a prompt answers after a rewind. */
export class Chain {
  /** What a prompt would follow now, going by file order. */
  latest = START;
  private readonly links = new Map<string, Link>();

  /** Adds a record that decides what the prompts below it follow, such as a stop or an interrupt. */
  decide(uuid: string | undefined, anchor: Anchor): void {
    this.latest = anchor;
    if (uuid !== undefined) this.links.set(uuid, { anchor, parent: undefined });
  }

  /** Adds a record that changes nothing: a prompt below it follows whatever its parent leads to. */
  pass(ids: Ids): void {
    if (ids.uuid !== undefined) this.links.set(ids.uuid, this.linkTo(ids.parent));
  }

  /** The link of a record with this parent. Follow it later, since a parent may be written after its child. */
  linkTo(parent: string | undefined): Link {
    return { anchor: parent === undefined ? START : this.latest, parent };
  }

  /** Walks up the parents. The link at which it ends has a parent only if that parent is unknown. */
  follow(first: Link): Link {
    let link = first;
    for (let step = 0; link.parent !== undefined && step < MAX_STEPS; step++) {
      const next = this.links.get(link.parent);
      if (!next) break;
      link = next;
    }
    return link;
  }

  /** The anchors of the last few records. */
  lastAnchors(): Anchors {
    const anchors: Anchors = [...this.links].slice(-8).map(([id, link]) => [this.follow(link).anchor, [id]]);
    return anchors.filter(([anchor]) => !anchor.looseParent);
  }

  /** Lets file order decide for an unknown parent, also for later prompts that name it after a rewind. */
  assume(parent: string, byFileOrder: Anchor): Anchor {
    const anchor: Anchor = byFileOrder === START ? { follows: 'stall', looseParent: parent } : byFileOrder;
    this.links.set(parent, { anchor, parent: undefined });
    return anchor;
  }
}
export type Anchors = [Anchor, ids: string[]][];
