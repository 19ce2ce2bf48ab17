import { BACKGROUND_TOOLS, TASK_MARK } from './background';
import type { Line, LineIndex } from './line-index';
import { blocksOf, type Fields } from './record';

interface FinishedCall {
  call: Fields;
  result: unknown;
}

/** The calls and results of one message. They are most of a transcript's bytes, and hardly ever need parsing. */
export class ToolCalls {
  private readonly calls: Line[] = [];
  private readonly results: Line[] = [];

  constructor(private readonly index: LineIndex) {}

  add(line: Line): void {
    (line.kind === 'call' ? this.calls : this.results).push(line);
  }

  /** The calls that succeeded: all of them, or at least those that may have started or ended background work. */
  finished(all: boolean): FinishedCall[] {
    // More results than lines of calls: some line holds several calls, and its head named only the first.
    const named = this.results.length <= this.calls.length;
    let results = this.results;
    if (!all && named && !this.calls.some(({ tools = '' }) => BACKGROUND_TOOLS.test(tools))) {
      if (!this.calls.some(({ tools }) => tools?.includes('Bash'))) return [];
      results = results.filter((line) => this.index.mentions(line, TASK_MARK));
    }
    if (results.length === 0) return [];

    const calls = new Map(this.calls.flatMap((line) => blocksOf(this.index.read(line))).map((call) => [call.id, call]));
    return results.flatMap((line) => {
      const record = this.index.read(line);
      return blocksOf(record).flatMap((block) => {
        const call = block.type === 'tool_result' && block.is_error !== true && calls.get(block.tool_use_id);
        return call ? [{ call, result: record.toolUseResult }] : [];
      });
    });
  }
}
