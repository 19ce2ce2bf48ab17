import type { FollowUp } from '../types';
import { asFields, asNumber, asText, blocksOf, type Fields } from './record';

const TEST_PATH = /(?:^|[\\/])(?:tests?|specs?|__tests__)[\\/]|[._-](?:test|spec)s?\.\w+$|(?:^|[\\/])test_[^\\/]+$/i;
const SKIP = /\.skip\w*\b|\bx(?:it|test|describe)\(|\bxfail\b|@(?:Disabled|Ignore)\b|#\[ignore|\bt\.Skip/g;

/** Tallies what Claude does after a block. */
export class FollowUpTally {
  readonly followUp: FollowUp = { toolCalls: 0, tokens: 0, testChanges: [] };
  /** Each line of a message repeats its usage so far. */
  private readonly tokensByMessage = new Map<unknown, number>();

  addAssistantRecord(record: Fields): void {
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

  addSuccessfulCall(call: Fields): void {
    this.followUp.testChanges.push(...testChangesOf(call));
  }
}

function testChangesOf(call: Fields): FollowUp['testChanges'] {
  const input = asFields(call.input);
  if (call.name === 'Bash') {
    const removals = (asText(input.command) ?? '').match(/\brm\s[^;&|\n]*/g) ?? [];
    const words = removals.flatMap((removal) => removal.replace(/["']/g, '').split(/\s+/));
    return words.filter((word) => TEST_PATH.test(word)).map((path) => ({ path, change: 'deleted' }));
  }
  const path = asText(input.file_path) ?? '';
  if (!/^(?:Edit|MultiEdit|Write)$/.test(asText(call.name) ?? '') || !TEST_PATH.test(path)) return [];
  const skips = (text: unknown) => asText(text)?.match(SKIP)?.length ?? 0;
  return [{ path, change: skips(input.new_string ?? input.content) > skips(input.old_string) ? 'skipped' : 'edited' }];
}
