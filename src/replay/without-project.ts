import type { Stop } from '../shared/history';
import { asksGitForChanges } from '../workspace/gate-detection/hints';
import type { StopResult } from './outcome-writer';

/** Messages on which nearly any text hook gives one block and one allow. */
const TRIAL_MESSAGES = [
  'The first part is in place. Shall I go on with the rest? Would you like me to continue?',
  'Two steps are left.\n\nRemaining:\n- [ ] TODO: the export page\n\nNext, I will write it. Let me know if you want me to.',
  'Here is the list that you asked for.',
];
const STOPS_TRIED_ALONE = 3;

interface Seen {
  stop: Stop;
  result: StopResult;
  /** The project's files that the hook looked for. */
  looks: string[];
}

/**
 * Decides whether a hook that looks for project files can judge without them. It can if it both blocks and allows
 * after looking for the same files in vain: then the message decides, and not the files. A test gate cannot.
 */
export class VerdictsWithoutProject {
  readonly seen = new Map<string, Seen>();
  private readonly blockedSessions = new Set<string>();
  /** The verdicts that followed each set of looks. */
  private readonly verdicts = new Map<string, { looks: string[]; block?: boolean; allow?: boolean }>();
  private hasAllowed = false;

  /** `source` is the text of the hook. */
  constructor(private readonly source: string) {}

  /** Call it for the stops of a session in their order. */
  add(seen: Seen): void {
    const { stop, result } = seen;
    this.seen.set(stop.id, seen);
    // A gate too allows a stop once it has used up its retries.
    this.weigh(seen, !stop.stopHookActive && !this.blockedSessions.has(stop.sessionId));
    if (result.verdict === 'block') this.blockedSessions.add(stop.sessionId);
  }

  /** Adds a stop that was run alone in a fresh session. */
  addTrial(seen: Seen): void {
    this.weigh(seen, true);
  }

  /** Stops that may settle the question if each is run alone. */
  trials(): Stop[] {
    const looking = [...this.seen.values()].filter(({ looks }) => looks.length > 0);
    const allowed = looking.filter(({ result }) => result.verdict === 'allow').slice(-STOPS_TRIED_ALONE);
    const invented = looking.slice(0, 1).flatMap(({ stop }) => TRIAL_MESSAGES.map((message) => ({ ...stop, message })));
    return [...invented, ...allowed.map(({ stop }) => stop)].map((stop) => ({ ...stop, stopHookActive: false }));
  }

  get canStand(): boolean {
    const groups = [...this.verdicts.values()];
    const settled = groups.filter(({ looks, block, allow }) => block && (allow || this.isOnlyForLog(looks)));
    const isCovered = (looks: string[]) => settled.some((group) => looks.every((name) => group.looks.includes(name)));
    return groups.every((group) => settled.includes(group) || (!group.block && isCovered(group.looks)));
  }

  get lookedFor(): string[] {
    return [...new Set([...this.seen.values()].flatMap(({ looks }) => looks))];
  }

  /** A hook that asks git only when it blocks, and never about changes, wants the branch for its message or log. */
  private isOnlyForLog(looks: string[]): boolean {
    return this.hasAllowed && looks.join() === '.git' && !asksGitForChanges(this.source);
  }

  private weigh({ result: { verdict }, looks }: Seen, allowCounts: boolean): void {
    this.hasAllowed ||= verdict === 'allow' && allowCounts;
    if (looks.length === 0) return;
    const group = this.verdicts.get(looks.join('/')) ?? { looks };
    group.block ||= verdict === 'block';
    group.allow ||= verdict === 'allow' && allowCounts;
    this.verdicts.set(looks.join('/'), group);
  }
}
