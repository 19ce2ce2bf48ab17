import { readRecords } from './read-records';
import { asBlocks, asText, blocksOf, type Fields, textOf } from './record';

/** About 100,000 tokens, which every model has room for. */
const MAX_CONVERSATION_LENGTH = 400_000;
const MAX_TOOL_TEXT_LENGTH = 4000;
const OMITTED = '[The earlier conversation is left out.]';

/** A transcript up to the end of a stop's line. */
interface StopLocation {
  path: string;
  endOffset: number;
}

interface Entry {
  text: string;
  earlier?: Entry;
}

/** Reads a session as the model saw it at each stop: without rewound branches, and from the last compaction on. */
export class Conversation {
  private readUpTo?: StopLocation;
  private last?: Entry;
  private readonly lastAt = new Map<unknown, Entry | undefined>();

  upTo(location: StopLocation): string {
    const start =
      this.readUpTo?.path === location.path && this.readUpTo.endOffset <= location.endOffset
        ? this.readUpTo.endOffset
        : 0;
    if (start === 0) this.last = undefined;
    for (const { record } of readRecords(location.path, { start, end: location.endOffset })) this.add(record);
    this.readUpTo = location;

    const texts: string[] = [];
    let entry = this.last;
    for (let left = MAX_CONVERSATION_LENGTH; entry && left > 0; entry = entry.earlier) {
      texts.push(entry.text.slice(-left));
      left -= entry.text.length;
    }
    return [...texts, ...(entry ? [OMITTED] : [])].reverse().join('\n\n');
  }

  private add(record: Fields): void {
    if (record.uuid === undefined || record.isSidechain === true) return;
    if (record.subtype === 'compact_boundary') this.last = undefined;
    const blocks = record.type === 'user' || record.type === 'assistant' ? blocksOf(record) : [];
    // Only a prompt starts a branch. The results of parallel tool calls have different parents on one branch.
    const isPrompt = record.type === 'user' && !blocks.some(({ type }) => type === 'tool_result');
    if (isPrompt && this.lastAt.has(record.parentUuid)) this.last = this.lastAt.get(record.parentUuid);
    for (const block of blocks) {
      const text = describe(block, record.type === 'user' ? 'User' : 'Assistant');
      if (text) this.last = { text, earlier: this.last };
    }
    this.lastAt.set(record.uuid, this.last);
  }
}

function describe(block: Fields, speaker: string): string | undefined {
  if (block.type === 'text') return `[${speaker}]\n${asText(block.text) ?? ''}`;
  if (block.type === 'tool_use')
    return `[Tool call: ${asText(block.name)}]\n${shorten(JSON.stringify(block.input ?? {}))}`;
  if (block.type !== 'tool_result') return undefined;
  return `[Tool ${block.is_error === true ? 'error' : 'result'}]\n${shorten(textOf(asBlocks(block.content)))}`;
}

/** Keeps both ends, since a test run has its verdict last. */
function shorten(text: string): string {
  const half = MAX_TOOL_TEXT_LENGTH / 2;
  return text.length <= MAX_TOOL_TEXT_LENGTH ? text : `${text.slice(0, half)}\n[…]\n${text.slice(-half)}`;
}
