import { join } from 'node:path';
import { statOf } from '../shared/files';
import type { Stop } from '../shared/history';
import { asksGitForChanges, runsChecks } from '../workspace/gate-detection/hints';
import type { RunContext } from './context';
import { notSupplied } from './find-gap';
import type { StopResult } from './outcome-writer';
import { projectFoundFromScript } from './project';
import { withGap } from './stop-caller';

/** Messages on which nearly any text hook gives one block and one allow. */
const TRIAL_MESSAGES = [
  'The first part is in place. Shall I go on with the rest? Would you like me to continue?',
  'Two steps are left.\n\nRemaining:\n- [ ] TODO: the export page\n\nNext, I will write it. Let me know if you want me to.',
  'Here is the list that you asked for.',
];
const STOPS_TRIED_ALONE = 3;
const NO_REPOSITORY = {
  cause: 'It asks git about changes, and got an empty repository since the project could not be rebuilt.',
  fix: 'Choose a project that is still there with --project.',
};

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
  private readonly seen = new Map<string, Seen>();
  private readonly blockedSessions = new Set<string>();
  /** The verdicts that followed each set of looks. */
  private readonly verdicts = new Map<string, { looks: string[]; block?: boolean; allow?: boolean }>();
  private hasAllowed = false;

  private readonly asksGitForChanges: boolean;
  private readonly runsChecks: boolean;
  /** It is known to be a gate, so that no more stops need to be run. */
  isRuledOut: boolean;

  constructor(private readonly context: RunContext) {
    const { projects, namedProjects } = context;
    const source = [...new Set(projects.map((project) => context.hookFiles(project).source))].join('\n');
    this.asksGitForChanges = asksGitForChanges(source);
    this.runsChecks = runsChecks(source);
    // These hooks reach a project by a path that is not watched.
    this.isRuledOut = namedProjects.length > 0 || projects.some((project) => projectFoundFromScript(context, project));
  }

  get size(): number {
    return this.seen.size;
  }

  /** Call it for the stops of a session in their order. A trial is a stop that was run alone in a fresh session. */
  add(seen: Seen, isTrial: boolean): void {
    const { stop, result, looks } = seen;
    this.isRuledOut ||= this.runsChecks && looks.length > 0;
    // A gate too allows a stop once it has used up its retries.
    this.weigh(seen, isTrial || (!stop.stopHookActive && !this.blockedSessions.has(stop.sessionId)));
    if (isTrial) return;
    this.seen.set(stop.id, seen);
    if (result.verdict === 'block') this.blockedSessions.add(stop.sessionId);
  }

  /** By stop id. A verdict is doubtful if the hook wanted something that the project did have. */
  results(): [string, StopResult][] {
    return [...this.seen].map(([id, { stop, result, looks }]) => {
      const today = looks.map((name) => join(stop.project, name)).find((path) => statOf(path)?.isFile());
      if (today) return [id, withGap(result, notSupplied(this.context, today))];
      return [id, looks.includes('.git') && this.asksGitForChanges ? withGap(result, NO_REPOSITORY) : result];
    });
  }

  /** Stops that may settle the question if each is run alone. */
  trials(): Stop[] {
    if (this.isRuledOut) return [];
    const looking = [...this.seen.values()].filter(({ looks }) => looks.length > 0);
    const allowed = looking.filter(({ result }) => result.verdict === 'allow').slice(-STOPS_TRIED_ALONE);
    const invented = looking.slice(0, 1).flatMap(({ stop }) => TRIAL_MESSAGES.map((message) => ({ ...stop, message })));
    return [...invented, ...allowed.map(({ stop }) => stop)].map((stop) => ({ ...stop, stopHookActive: false }));
  }

  get canStand(): boolean {
    const groups = [...this.verdicts.values()];
    const settled = groups.filter(({ looks, block, allow }) => block && (allow || this.isOnlyForLog(looks)));
    const isCovered = (looks: string[]) => settled.some((group) => looks.every((name) => group.looks.includes(name)));
    return (
      !this.isRuledOut && groups.every((group) => settled.includes(group) || (!group.block && isCovered(group.looks)))
    );
  }

  get lookedFor(): string[] {
    return [...new Set([...this.seen.values()].flatMap(({ looks }) => looks))];
  }

  /** A hook that asks git only when it blocks, and never about changes, wants the branch for its message or log. */
  private isOnlyForLog(looks: string[]): boolean {
    return this.hasAllowed && looks.join() === '.git' && !this.asksGitForChanges;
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
