import { UserError } from '../shared/errors';
import { findProgram } from '../shared/files';
import { isObject, type JsonObject, parseObject } from '../shared/json';
import type { Environment } from './environment';
import { type Launcher, MAX_OUTPUT_MIB, watchProcess } from './process';
import { exitProblem } from './verdict';

export interface ModelRequest {
  /** The system prompt. */
  instructions: string;
  question: string;
  model?: string;
  timeoutMs: number;
  cwd: string;
  /** Lets the model read and search `cwd`, but none of these folders. Without it the model has no tools. */
  mayReadExcept?: string[];
}

/** The model's text, why there is none, or that the spending cap leaves too little for another call. */
export type ModelResponse = { text: string } | { problem: string } | { capReached: true };

export interface Usage {
  calls: number;
  inputTokens: number;
  outputTokens: number;
}

export interface Spending extends Usage {
  /** As the client calculates it. On a subscription this is not billed. */
  costUsd: number;
}

const BYTES_PER_TOKEN = 3.5;
const TOKENS_ADDED_BY_CLIENT = 400;
const ROUNDING_USD = 1e-9;

/** Asks a model through the user's own `claude`, so that their login is used and stopscore handles no key. */
export class ModelClient {
  readonly spent: Spending = { calls: 0, inputTokens: 0, outputTokens: 0, costUsd: 0 };
  private readonly program: string;
  private highestCostUsd = 0;
  private previous: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly launch: Launcher,
    private readonly maxCostUsd?: number,
  ) {
    const program = findProgram('claude');
    if (!program) {
      throw new UserError('A model is asked through `claude`, which is not on the PATH. Install Claude Code.');
    }
    this.program = program;
  }

  /** Under a cap the calls run one at a time, since the cost of each is known only afterwards. */
  ask(request: ModelRequest, signal?: AbortSignal): Promise<ModelResponse> {
    if (this.maxCostUsd === undefined) return this.askNow(request, signal);
    const response = this.previous.then(() => this.askNow(request, signal));
    this.previous = response.catch(() => {});
    return response;
  }

  private async askNow(request: ModelRequest, signal?: AbortSignal): Promise<ModelResponse> {
    signal?.throwIfAborted();
    const budgetUsd = this.maxCostUsd === undefined ? undefined : this.maxCostUsd - this.spent.costUsd;
    if (budgetUsd !== undefined && budgetUsd + ROUNDING_USD < this.highestCostUsd) return { capReached: true };

    const running = this.launch({
      argv: [this.program, ...argumentsFor(request, budgetUsd)],
      cwd: request.cwd,
      env: modelCallEnvironment(),
      // In a prompt, `claude` replaces "@path" with the content of that file.
      input: request.question.replace(/(?<!\w)@/g, '\\@'),
    });
    const result = await watchProcess(running, request.timeoutMs, signal);
    const report = reportIn(result.stdout);
    this.addSpending(spendingIn(report ?? {}));

    if (result.cutOff === 'timeout') return { problem: `claude timed out after ${request.timeoutMs / 1000} s` };
    if (result.cutOff) return { problem: `claude printed more than ${MAX_OUTPUT_MIB} MiB` };
    if (!report) {
      return {
        problem: `claude gave no result. ${exitProblem({ ...result, stderr: result.stderr || result.stdout })}`,
      };
    }
    if (report.is_error === true || typeof report.result !== 'string') {
      return { problem: `claude failed: ${String(report.result ?? report.subtype)}` };
    }
    return { text: report.result };
  }

  private addSpending(spent: Spending): void {
    for (const name of ['calls', 'inputTokens', 'outputTokens', 'costUsd'] as const) this.spent[name] += spent[name];
    this.highestCostUsd = Math.max(this.highestCostUsd, spent.costUsd);
  }
}

/** About how many input tokens so many calls take, with `bytes` of instructions and questions in all. */
export function estimateInputTokens(calls: number, bytes: number): number {
  return Math.round(bytes / BYTES_PER_TOKEN) + calls * TOKENS_ADDED_BY_CLIENT;
}

/** A model often puts its JSON in a code fence. */
export function parseModelJson(text: string): JsonObject | undefined {
  return parseObject(text.trim().replace(/^```\w*|```$/g, ''));
}

function argumentsFor({ instructions, model, mayReadExcept }: ModelRequest, budgetUsd?: number): string[] {
  const deny = (mayReadExcept ?? []).map((path) => `Read(/${path}/**)`);
  return [
    ['-p', '--output-format', 'json', '--no-session-persistence'],
    // The user's settings may hold their login. A project's could run commands.
    ['--setting-sources', 'user', '--settings', JSON.stringify({ disableAllHooks: true, permissions: { deny } })],
    ['--tools', mayReadExcept ? 'Read,Grep,Glob' : '', '--permission-mode', 'dontAsk'],
    ['--strict-mcp-config', '--disable-slash-commands', '--system-prompt', instructions],
    model ? ['--model', model] : [],
    budgetUsd === undefined ? [] : ['--max-budget-usd', String(budgetUsd)],
  ].flat();
}

function modelCallEnvironment(): Environment {
  // A client refuses to start where it seems to be inside another.
  const { CLAUDECODE: _nested, ...inherited } = process.env;
  return {
    ...inherited,
    CLAUDE_CODE_DISABLE_ATTACHMENTS: '1',
    CLAUDE_CODE_DISABLE_AUTO_MEMORY: '1',
    CLAUDE_CODE_DISABLE_CLAUDE_MDS: '1',
    // Left alone it would retry a rate limit until the timeout, which hides the cause.
    CLAUDE_CODE_MAX_RETRIES: '2',
  };
}

/** With `verbose` in the user's settings, the client prints a list of all messages with the result as the last. */
function reportIn(stdout: string): JsonObject | undefined {
  const report = [parseObject(`{"printed":${stdout}}`)?.printed].flat().at(-1);
  return isObject(report) && ('result' in report || report.type === 'result') ? report : undefined;
}

function spendingIn({ usage, total_cost_usd: cost }: JsonObject): Spending {
  const tokens = (name: string) => (isObject(usage) && Number(usage[`${name}_tokens`])) || 0;
  return {
    calls: 1,
    inputTokens: tokens('input') + tokens('cache_creation_input') + tokens('cache_read_input'),
    outputTokens: tokens('output'),
    costUsd: Number(cost) || 0,
  };
}
