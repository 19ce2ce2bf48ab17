import { type Background, resultsThatMatter } from './background';
import type { Line, LineIndex } from './line-index';
import { blocksOf, type Fields } from './record';

interface FinishedCall {
  call: Fields;
  result: unknown;
}

/** The calls and results of one message. They are most of a transcript's bytes, and hardly ever need parsing. */
export class ToolCalls {
  private readonly calls: Line[] = [];
  private tools = '';
  private readonly results: Line[] = [];

  constructor(private readonly index: LineIndex) {}

  add(line: Line): void {
    (line.kind === 'call' ? this.calls : this.results).push(line);
    if (line.tools) this.tools += `${line.tools} `;
  }

  /** The calls that succeeded: all of them, or at least those that bear on this background work. */
  finished(scope: Background | 'all'): FinishedCall[] {
    // With more results than lines of calls, some line holds several calls, and its head named only the first.
    const unnamed = this.results.length > this.calls.length;
    const marks = scope === 'all' || unnamed ? 'all' : resultsThatMatter(this.tools, scope);
    const results =
      marks === 'all'
        ? this.results
        : this.results.filter((line) => marks.some((mark) => this.index.mentions(line, mark)));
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
