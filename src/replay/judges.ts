import { askJudge, type Spending } from '../hooks/judge';
import { instructionsFor, questionFor } from '../hooks/judge-prompt';
import { payloadText } from '../hooks/payload';
import { isJudge, type JudgeHook, type Reading } from '../hooks/types';
import { directBox } from '../sandbox/direct';
import type { Stage } from '../sandbox/stage';
import { UserError } from '../shared/errors';
import { findProgram, isWithin } from '../shared/files';
import type { Stop } from '../shared/history';
import { Conversation } from '../transcript/conversation';
import { bySession } from './sessions';

export interface Estimate {
  calls: number;
  inputTokens: number;
  outputTokens: number;
  models: string[];
  /** An agent also reads files, which no estimate can foresee. */
  agents: boolean;
}

const BYTES_PER_TOKEN = 3.5;
/** What the client adds to each request, and about what a short answer takes. */
const TOKENS_PER_CALL = { input: 400, output: 150 };

/** Asks the model-judged hooks of a run, and keeps their spending under a cap. */
export class Judges {
  readonly spent: Spending = { calls: 0, inputTokens: 0, outputTokens: 0, costUsd: 0 };
  private readonly client: string;
  private dearestUsd = 0;
  private turn: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly stage: Stage,
    private readonly maxCostUsd?: number,
  ) {
    const client = findProgram('claude');
    if (!client)
      throw new UserError('A judge is asked through `claude`, which is not on the PATH. Install Claude Code.');
    this.client = client;
  }

  estimate(stops: Stop[]): Estimate {
    const hooks = this.stage.candidate.hooks.filter(isJudge);
    const models = new Set<string>();
    let bytes = 0;
    for (const session of bySession(stops).values()) {
      const conversation = new Conversation();
      for (const stop of session) {
        const text = conversation.upTo(this.stage.transcripts.of(stop));
        for (const hook of hooks) {
          const rest = instructionsFor(hook) + questionFor(hook, '', payloadText(stop, { transcriptPath: '' }));
          bytes += Buffer.byteLength(text) + Buffer.byteLength(rest);
          models.add(modelFor(hook, stop) ?? 'your default model');
        }
      }
    }
    const calls = stops.length * hooks.length;
    return {
      calls,
      inputTokens: Math.round(bytes / BYTES_PER_TOKEN) + calls * TOKENS_PER_CALL.input,
      outputTokens: calls * TOKENS_PER_CALL.output,
      models: [...models],
      agents: hooks.some(({ type }) => type === 'agent'),
    };
  }

  /** Under a cap the calls go one at a time, since the cost of each is known only afterwards. */
  ask(...call: Parameters<Judges['askNow']>): Promise<Reading> {
    if (this.maxCostUsd === undefined) return this.askNow(...call);
    const reading = this.turn.then(() => this.askNow(...call));
    this.turn = reading.catch(() => {});
    return reading;
  }

  private async askNow(
    hook: JudgeHook,
    stop: Stop,
    { conversation, payload, projectDir }: { conversation: string; payload: string; projectDir: string },
    signal: AbortSignal,
  ): Promise<Reading> {
    signal.throwIfAborted();
    const { scratch, policy } = this.stage;
    const budgetUsd = this.maxCostUsd === undefined ? undefined : this.maxCostUsd - this.spent.costUsd;
    if (budgetUsd !== undefined && budgetUsd + ROUNDING_USD < this.dearestUsd) {
      return { verdict: 'skipped', reason: `the spending cap of $${this.maxCostUsd} was reached; --resume goes on` };
    }
    const box = directBox(scratch);
    const call = {
      client: this.client,
      question: questionFor(hook, conversation, payload),
      model: modelFor(hook, stop),
      cwd: hook.type === 'agent' ? projectDir : scratch.root,
      offLimits: [...policy.secret, stop.project].filter((path) => path.startsWith('/') && !isWithin(path, projectDir)),
      budgetUsd,
    };
    const { reading, spent } = await askJudge(hook, call, box.launch, signal).finally(box.close);
    for (const name of ['calls', 'inputTokens', 'outputTokens', 'costUsd'] as const) this.spent[name] += spent[name];
    this.dearestUsd = Math.max(this.dearestUsd, spent.costUsd);
    return reading;
  }
}

const ROUNDING_USD = 1e-9;

/** The client asks the session's own model unless the hook names one. */
function modelFor(hook: JudgeHook, stop: Stop): string | undefined {
  return hook.model ?? stop.model ?? undefined;
}
