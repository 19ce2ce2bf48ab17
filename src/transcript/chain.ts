import type { PromptPredecessor } from '../shared/history';
import type { Line, LineIndex } from './line-index';
import type { Ids } from './outline';

/** What a prompt follows when it hangs below a given record. */
export interface Anchor {
  follows: PromptPredecessor;
  stopId?: string;
  /** The ancestor at which the trail was lost. It may lie earlier in the file, or in another one. */
  looseParent?: string;
}

/** Each anchor with the ids of the records that have it. */
export type Anchors = [Anchor, ids: string[]][];

const START: Anchor = { follows: 'start' };
export const STALL: Anchor = { follows: 'stall' };
export const ERROR: Anchor = { follows: 'error' };
export const INTERRUPT: Anchor = { follows: 'interrupt' };

/** How many lines before or after a record its parent is sought. The client writes some a little out of order. */
export const REACH = 24;

interface Link {
  line: Line;
  parent: string | undefined;
  anchor: Anchor | undefined;
  /** Stands in for a parent that is not in the file. */
  fallback?: Anchor;
}

/** The `parentUuid` links among the records that matter. File order cannot tell what a prompt answers after a rewind. */
export class Chain {
  /** What a prompt would follow now, going by file order. */
  latest = START;
  private readonly links = new Map<string, Link>();
  private readonly outsideTurns: Link[] = [];

  constructor(private readonly index: LineIndex) {}

  /** A record with an anchor decides what the prompts below it follow. One without passes its parent's on. */
  add(line: Line, anchor?: Anchor): Link {
    const link = this.link(line, this.index.ids(line), anchor);
    this.latest = anchor ?? this.latest;
    if (!anchor && this.latest !== STALL) this.outsideTurns.push(link);
    return link;
  }

  /** The parent that a compaction names is often not in the file, and then the record before it is meant. */
  addCompaction(line: Line): void {
    this.add(line).fallback = this.latest === START ? undefined : this.latest;
  }

  /** Once all records are added, works out the anchor of each that a prompt might yet name as its parent. */
  complete(): void {
    const last = this.index.lines.findLast(({ kind }) => kind !== 'noise' && kind !== 'queue');
    if (last?.kind === 'link') this.add(last);
    for (const link of this.outsideTurns) this.resolve(link);
  }

  /** What the record on this line follows. */
  above(line: Line): Anchor {
    return this.resolve({ line, parent: this.index.ids(line).parent, anchor: undefined });
  }

  /** The anchors worked out so far, for prompts that are read later. */
  anchorsBefore(offset: number): Anchors {
    const idsByAnchor = new Map<Anchor, string[]>();
    for (const [id, { anchor, line }] of this.links) {
      if (!anchor || anchor.looseParent || line.end > offset) continue;
      const ids = idsByAnchor.get(anchor) ?? [];
      if (ids.push(id) === 1) idsByAnchor.set(anchor, ids);
    }
    return [...idsByAnchor];
  }

  private link(line: Line, { uuid = '', parent }: Ids, anchor: Anchor | undefined): Link {
    const link = { line, parent, anchor };
    this.links.set(uuid, link);
    return link;
  }

  private resolve(first: Link): Anchor {
    const path: Link[] = [];
    let step: Link | Anchor = first;
    while ('line' in step && !step.anchor) {
      path.push(step);
      // Should the parents run in a circle, this ends the walk.
      step.anchor = STALL;
      step = this.parentOf(step);
    }
    const anchor = 'line' in step ? (step.anchor ?? STALL) : step;
    for (const link of path) link.anchor = anchor;
    return anchor;
  }

  private parentOf({ line, parent, fallback }: Link): Link | Anchor {
    if (parent === undefined) return fallback ?? START;
    return (
      this.links.get(parent) ?? this.seek(parent, line.at) ?? fallback ?? { follows: 'stall', looseParent: parent }
    );
  }

  /** Looks at the skipped lines around a place, nearest first, until the record turns up. */
  private seek(id: string, near: number): Link | undefined {
    for (let step = 1; step <= 2 * REACH; step++) {
      const line = this.index.lines[step <= REACH ? near - step : near + step - REACH];
      const ids = line && this.mayBe(line, id) && this.index.ids(line);
      if (ids && ids.uuid === id) return this.link(line, ids, line.kind === 'link' ? undefined : STALL);
    }
    return undefined;
  }

  /** A record of an unknown type can pass for noise until it is parsed. */
  private mayBe(line: Line, id: string): boolean {
    if (line.kind === 'link') return true;
    return line.kind !== 'speech' && line.kind !== 'event' && this.index.mentions(line, id);
  }
}
