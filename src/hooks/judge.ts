import { isObject, type JsonObject, parseObject } from '../shared/json';
import type { Environment } from './environment';
import { instructionsFor, readJudgement } from './judge-prompt';
import { type Launcher, watchProcess } from './process';
import { failure, type JudgeHook, type Reading } from './types';
import { exitProblem, TOO_MUCH_OUTPUT, timedOut } from './verdict';

export interface JudgeCall {
  /** The path of the user's `claude`. */
  client: string;
  question: string;
  model?: string;
  /** For an agent the rebuilt workspace, else an empty folder. */
  cwd: string;
  /** Folders that an agent must not read, whatever the user's own permissions allow. */
  offLimits: string[];
  budgetUsd?: number;
}

export interface Spending {
  calls: number;
  inputTokens: number;
  outputTokens: number;
  /** As the client reckons it. On a subscription this is not billed. */
  costUsd: number;
}

const READING_TOOLS = 'Read,Grep,Glob';

/** Asks a model through the user's own client, so that their login serves and no key passes through here. */
export async function askJudge(
  hook: JudgeHook,
  call: JudgeCall,
  launch: Launcher,
  signal: AbortSignal,
): Promise<{ reading: Reading; spent: Spending }> {
  const running = launch({ argv: argvFor(hook, call), cwd: call.cwd, env: judgeEnvironment(), input: call.question });
  const result = await watchProcess(running, hook.timeoutMs, signal);
  const report = reportIn(result.stdout);
  const spent = spendingIn(report ?? {});
  if (result.cutOff)
    return { reading: result.cutOff === 'timeout' ? timedOut(hook.timeoutMs) : TOO_MUCH_OUTPUT, spent };
  if (!report) {
    const problem = exitProblem({ ...result, stderr: result.stderr || result.stdout });
    return { reading: failure(`claude gave no result. ${problem}`), spent };
  }
  if (report.is_error === true || typeof report.result !== 'string') {
    return { reading: failure(`claude failed: ${String(report.result ?? report.subtype)}`), spent };
  }
  return { reading: readJudgement(hook, report.result), spent };
}

function argvFor(hook: JudgeHook, { client, model, offLimits, budgetUsd }: JudgeCall): string[] {
  const settings = { disableAllHooks: true, permissions: { deny: offLimits.map((path) => `Read(/${path}/**)`) } };
  return [
    [client, '-p', '--output-format', 'json', '--no-session-persistence'],
    // The user's settings may hold their login. A project's could run commands.
    ['--setting-sources', 'user', '--settings', JSON.stringify(settings)],
    ['--tools', hook.type === 'agent' ? READING_TOOLS : '', '--permission-mode', 'dontAsk'],
    ['--strict-mcp-config', '--disable-slash-commands', '--system-prompt', instructionsFor(hook)],
    model ? ['--model', model] : [],
    budgetUsd === undefined ? [] : ['--max-budget-usd', String(budgetUsd)],
  ].flat();
}

function judgeEnvironment(): Environment {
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
