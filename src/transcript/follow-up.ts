import type { FollowUp } from '../shared/session';
import { asFields, asNumber, asText, blocksOf, type Fields } from './record';
import { testChangesOf } from './test-changes';

/** Tallies what Claude does after a block. */
export class FollowUpTally {
  readonly followUp: FollowUp = { toolCalls: 0, tokens: 0, testChanges: [] };
  /** Each line of a message repeats its usage so far. */
  private readonly tokensByMessage = new Map<unknown, number>();
  private cwd = '';

  addAssistantRecord(record: Fields): void {
    this.cwd = asText(record.cwd) ?? this.cwd;
    const { id, usage } = asFields(record.message);
    const { input_tokens, cache_creation_input_tokens, output_tokens } = asFields(usage);
    const tokens = [input_tokens, cache_creation_input_tokens, output_tokens].reduce<number>(
      (sum, count) => sum + (asNumber(count) ?? 0),
      0,
    );
    this.followUp.tokens += tokens - (this.tokensByMessage.get(id) ?? 0);
    this.tokensByMessage.set(id, tokens);
    this.followUp.toolCalls += blocksOf(record).filter((block) => block.type === 'tool_use').length;
  }

  addSuccessfulCall(call: Fields, result: Fields): void {
    const known = this.followUp.testChanges;
    for (const found of testChangesOf(call, result, this.cwd)) {
      if (!known.some(({ path, change }) => path === found.path && change === found.change)) known.push(found);
    }
  }
}
