import type { Candidate } from './candidates';
import { blockingHits, type Case } from './cases';

/** The list's verdicts as changes are made one after another, without reading a message again. */
export class Simulation {
  /** How many blocking patterns match each case that nothing exempts. */
  private readonly votes = new Map<Case, number>();
  private readonly exempted = new Set<Case>();

  constructor(cases: Case[]) {
    for (const each of cases.filter(({ verdict }) => verdict === 'block')) {
      this.votes.set(each, new Set(blockingHits(each).map(({ pattern }) => pattern)).size);
    }
  }

  blocks(each: Case): boolean {
    return (this.votes.get(each) ?? 0) > 0 && !this.exempted.has(each);
  }

  /** The cases whose verdict the change would turn. */
  flips({ action, cases }: Candidate): Case[] {
    return cases.filter((each) => {
      if (this.exempted.has(each)) return false;
      const votes = this.votes.get(each) ?? 0;
      return action === 'add' ? votes === 0 : action === 'drop' ? votes === 1 : votes > 0;
    });
  }

  apply({ action, cases }: Candidate): void {
    for (const each of cases) {
      if (action === 'exempt') this.exempted.add(each);
      else this.votes.set(each, (this.votes.get(each) ?? 0) + (action === 'add' ? 1 : -1));
    }
  }
}
