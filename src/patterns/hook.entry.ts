import { constants, existsSync, readFileSync, unlinkSync, writeFileSync, writeSync } from 'node:fs';
import { decideStops } from './decide';
import type { HookInput } from './list';
import { type PackedRules, unpack } from './pack';

/** The standalone file wraps this code in a function that takes its list. */
declare const list: PackedRules;

/** The hook's own limit for one prompt. It matters only where the client fails to set `stop_hook_active`. */
const MAX_BLOCKS = 3;

const input: HookInput & { session_id?: string; prompt_id?: string } = JSON.parse(readFileSync(0, 'utf8'));
const rules = { ...list, block: unpack(list.block), allow: unpack(list.allow), steps: unpack(list.steps) };
const [decision] = decideStops(rules, [input]);
if (input.stop_hook_active) forgetBlocks();
else if (decision?.verdict === 'block' && countBlock() <= MAX_BLOCKS) {
  writeSync(1, `${JSON.stringify({ decision: 'block', reason: decision.reason })}\n`);
}

/** Counts this block, and returns how many there have been for the current prompt. */
function countBlock(): number {
  if (!input.session_id) return 1;
  // Older clients send no prompt id. With those, only a repeated message shows that the turn is the same.
  const turn = input.prompt_id ?? hashOf(input.last_assistant_message ?? '');
  const stored = existsSync(counterPath()) ? attempt(() => readFileSync(counterPath(), 'utf8')) : undefined;
  const [lastTurn, lastCount] = stored?.split('\n') ?? [];
  const count = (lastTurn === turn ? Number(lastCount) || 0 : 0) + 1;
  // The folder may be shared with other users, so a symbolic link in it is never followed.
  const flag = constants.O_WRONLY | constants.O_CREAT | constants.O_TRUNC | constants.O_NOFOLLOW;
  attempt(() => writeFileSync(counterPath(), `${turn}\n${count}`, { flag: flag as never, mode: 0o600 }));
  return count;
}

function forgetBlocks(): void {
  attempt(() => unlinkSync(counterPath()));
}

function counterPath(): string {
  return `${process.env.TMPDIR || process.env.TEMP || '/tmp'}/stopscore-blocks-${hashOf(`${list.name} ${input.session_id}`)}`;
}

/** A short hash. Loading `node:crypto` would double the hook's own time. */
function hashOf(text: string): string {
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = (hash * 131 + text.charCodeAt(at)) % 68_719_476_731;
  return hash.toString(36);
}

/** The counter is only a second guard, so the hook also works where it cannot be kept. */
function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
