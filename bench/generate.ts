import { appendFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { findFiles } from '../src/ingest/find-files';
import { packagePath } from '../src/shared/files';
import { FileWindow } from '../src/transcript/file-window';
import { readTranscript } from '../src/transcript/read-transcript';

export interface Shape {
  sessions: number;
  stopsEach: number;
  /** Tool calls before each stop. */
  calls: number;
  resultBytes: number;
  /** What summaries and tool results are made of. */
  filler?: string;
}

const FILLER = 'The cart now rounds each line before it adds them up, and the "total" test covers that.\n';
const WEEK_MS = 7 * 24 * 3600 * 1000;

/** Writes invented sessions into `<into>/projects`, over 26 weeks, with the wording of the sample transcripts. */
export function generate(into: string, shape: Shape): void {
  const pairs = samplePairs();
  const fill = (bytes: number, filler = shape.filler ?? FILLER) =>
    filler.repeat(Math.ceil(bytes / Buffer.byteLength(filler)));
  const [summary, result] = [fill(700), fill(shape.resultBytes)];

  for (let session = 0; session < shape.sessions; session++) {
    const folder = join(into, 'projects', `project-${session % 20}`);
    mkdirSync(folder, { recursive: true });
    const writer = new SessionWriter(`/home/dev/project-${session % 20}`, (26 * WEEK_MS * session) / shape.sessions);
    writer.user('Please work on the shop.');
    for (let stop = 0; stop < shape.stopsEach; stop++) {
      for (let call = 0; call < shape.calls; call++) writer.tool(call % 3 === 0 ? 'Bash' : 'Read', result);
      const [message, reply] = pairs[(session * shape.stopsEach + stop) % pairs.length] ?? ['', ''];
      writer.assistant({ type: 'text', text: `${summary}\n${message}` }, 'end_turn');
      writer.add({ type: 'system', subtype: 'turn_duration', durationMs: 1000 });
      writer.user(reply);
      appendFileSync(join(folder, `${writer.sessionId}.jsonl`), writer.take());
    }
  }
}

export class SessionWriter {
  readonly sessionId = crypto.randomUUID();
  private lines = '';
  private parentUuid: string | null = null;
  private time: number;

  constructor(
    private readonly cwd: string,
    startMs: number,
  ) {
    this.time = Date.UTC(2026, 5, 1) + Math.round(startMs);
  }

  add(fields: object, after: object = {}): void {
    const { parentUuid, cwd, sessionId } = this;
    const uuid = crypto.randomUUID();
    this.time += 5000;
    const rest = {
      uuid,
      timestamp: new Date(this.time),
      ...after,
      entrypoint: 'cli',
      cwd,
      sessionId,
      version: '2.1.358',
    };
    this.lines += `${JSON.stringify({ parentUuid, isSidechain: false, ...fields, ...rest })}\n`;
    this.parentUuid = uuid;
  }

  user(content: unknown, after?: object): void {
    this.add({ type: 'user', message: { role: 'user', content } }, after);
  }

  assistant(block: object, stop_reason: string): void {
    const id = crypto.randomUUID().replaceAll('-', '');
    const usage = {
      input_tokens: 12,
      output_tokens: 340,
      cache_creation_input_tokens: 0,
      cache_read_input_tokens: 9000,
    };
    const message = { model: 'claude-opus-4-6', id: `msg_${id}`, type: 'message', role: 'assistant', content: [block] };
    this.add({ message: { ...message, stop_reason, usage }, requestId: `req_${id}`, type: 'assistant' });
  }

  tool(name: string, content: string): void {
    this.assistant({ type: 'tool_use', id: 'toolu_1', name, input: { description: 'Look at the cart' } }, 'tool_use');
    this.user([{ tool_use_id: 'toolu_1', type: 'tool_result', content }], { toolUseResult: { stdout: content } });
  }

  take(): string {
    const { lines } = this;
    this.lines = '';
    return lines;
  }
}

function samplePairs(): [message: string, reply: string][] {
  return findFiles([packagePath('sample-transcripts')]).files.flatMap(({ path, size }) => {
    const file = new FileWindow(path);
    const stretches = [...readTranscript(file, size)];
    file.close();
    return stretches.flatMap(({ stops, prompts }) =>
      prompts.flatMap(({ anchor, text }): [string, string][] => {
        const message = stops.find(({ id }) => id === anchor.stopId)?.message;
        return message ? [[message, text]] : [];
      }),
    );
  });
}
