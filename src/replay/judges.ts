import { isAbsolute } from 'node:path';
import { instructionsFor, questionFor, readJudgement } from '../hooks/judge';
import { estimateInputTokens, ModelClient, type Spending, type Usage } from '../hooks/model-client';
import { payloadText } from '../hooks/payload';
import { failure, type HookResult, isJudge, type JudgeHook } from '../hooks/types';
import { directBox } from '../sandbox/direct';
import { isWithin } from '../shared/files';
import type { Stop } from '../shared/history';
import { bySession } from '../shared/runs';
import { Conversation } from '../transcript/conversation';
import type { RunContext } from './context';

export interface Estimate extends Usage {
  models: string[];
  /** An agent also reads files, which the estimate leaves out. */
  agents: boolean;
}

const OUTPUT_TOKENS_PER_CALL = 150;

/** Asks the model-judged hooks of a run, and keeps their spending under a cap. */
export class Judges {
  private readonly client: ModelClient;

  constructor(
    private readonly context: RunContext,
    private readonly maxCostUsd?: number,
  ) {
    this.client = new ModelClient(directBox(context.scratch).launch, maxCostUsd);
  }

  get spent(): Spending {
    return this.client.spent;
  }

  estimate(stops: Stop[]): Estimate {
    const hooks = this.context.candidate.hooks.filter(isJudge);
    const models = new Set<string>();
    let bytes = 0;
    for (const session of bySession(stops).values()) {
      const conversation = new Conversation();
      for (const stop of session) {
        const text = conversation.upTo(this.context.transcripts.of(stop));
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
      inputTokens: estimateInputTokens(calls, bytes),
      outputTokens: calls * OUTPUT_TOKENS_PER_CALL,
      models: [...models],
      agents: hooks.some(({ type }) => type === 'agent'),
    };
  }

  async ask(
    hook: JudgeHook,
    stop: Stop,
    { conversation, payload, projectDir }: { conversation: string; payload: string; projectDir: string },
    signal: AbortSignal,
  ): Promise<HookResult> {
    const { scratch, withheld } = this.context;
    const offLimits = [...withheld.history, ...withheld.credentials, stop.project].filter(
      (path) => isAbsolute(path) && !isWithin(path, projectDir),
    );
    const request = {
      instructions: instructionsFor(hook),
      question: questionFor(hook, conversation, payload),
      model: modelFor(hook, stop),
      timeoutMs: hook.timeoutMs,
      ...(hook.type === 'agent' ? { cwd: projectDir, mayReadExcept: offLimits } : { cwd: scratch.root }),
    };
    const response = await this.client.ask(request, signal);
    if ('text' in response) return readJudgement(hook, response.text);
    if ('problem' in response) return failure(response.problem);
    return { verdict: 'skipped', reason: `the spending cap of $${this.maxCostUsd} was reached; --resume goes on` };
  }
}

/** The client asks the session's own model unless the hook names one. */
function modelFor(hook: JudgeHook, stop: Stop): string | undefined {
  return hook.model ?? stop.model ?? undefined;
}
