import { fault, warning } from './findings';
import type { Harness, ProbeSession } from './harness';
import type { Attempt, Finding, Loop } from './types';

const CAP_VARIABLE = 'CLAUDE_CODE_STOP_HOOK_BLOCK_CAP';
const DEFAULT_CAP = 8;
/** A hook that may be counting is followed past a limit of this size, and past any that its text names. */
const USUAL_LIMIT = 10;
const HIGHEST_LIMIT = 200;
const NAMES_LIMIT = /(?:(?:max|limit|tries|attempts)\w*\W{1,6}|-(?:[gl][et]|eq) "?|[<>]=? ?|== ?)(\d+)/gi;
/** Further rounds are played only within this time. */
const SPARE_MS = 2000;
const LONGEST_MS = 30_000;

/** Sends a blocked stop back to the hook until it gives up, or until it is clear that it will not. */
export async function followLoop(harness: Harness, session: ProbeSession, first: Attempt): Promise<Loop> {
  const cap = capIn({ ...process.env, ...harness.context.env });
  const named = [...`${harness.source}\n${JSON.stringify(harness.context.env)}`.matchAll(NAMES_LIMIT)].map(
    ([, limit]) => Number(limit),
  );
  const plausible = Math.max(USUAL_LIMIT, ...named.filter((limit) => limit <= HIGHEST_LIMIT));
  const pastCap = Math.min(cap ?? DEFAULT_CAP, HIGHEST_LIMIT) + 1;
  const started = performance.now();
  let mayCount = mayHaveHiddenCounter(harness, session);
  for (let [blocks, last] = [1, first]; ; blocks += 1) {
    mayCount ||= session.writtenFiles().length > 0 || last.result.reason !== first.result.reason;
    const elapsed = performance.now() - started;
    const settled = blocks >= pastCap && (!mayCount || (blocks > plausible + 1 && elapsed > SPARE_MS));
    if (settled || blocks > HIGHEST_LIMIT) return { blocks, end: 'endless', cap };
    if (elapsed > LONGEST_MS) return { blocks, end: mayCount ? 'unsettled' : 'endless', cap };
    last = await session.sendBack(last);
    if (last.result.verdict !== 'block') return { blocks, end: 'gives-up', cap };
  }
}

export function loopFindings({ blocks, end, cap }: Loop, first: Attempt): Finding[] {
  const fix =
    'Let the stop through when stop_hook_active is true, or count the blocks in a file and give up after a few.';
  const blocked = `it blocked the same stop ${blocks} times in a row, though stop_hook_active was true`;
  if (end === 'endless') {
    const brake = cap
      ? `The client's cap of ${cap} is no safeguard, since every tool call resets it.`
      : `${CAP_VARIABLE} is 0, so the client has no cap either.`;
    return [
      {
        ...fault('endless-loop', `It never gives up, so it can loop: ${blocked}. ${brake}`, fix, first),
        output: undefined,
      },
    ];
  }
  if (end === 'unsettled') {
    return [
      warning(
        'untried',
        `It is too slow for its loop to be followed to the end: ${blocked}.`,
        `If it has no retry limit, add one. ${fix}`,
      ),
    ];
  }
  if (cap === null || blocks <= cap) return [];
  const cause = `It gives up only after ${blocks} blocks. Unless Claude calls a tool, the client's cap of ${cap} comes first.`;
  return [warning('beyond-cap', cause, `Lower its limit, or raise ${CAP_VARIABLE}.`)];
}

/** Writes to a server, an overlay or the real /tmp cannot be seen. A hook can also count its blocks in the transcript. */
function mayHaveHiddenCounter({ hook, context, source }: Harness, { probe }: ProbeSession): boolean {
  const canWriteAnywhere = hook.type === 'http' || context.allowNetwork || !context.sandbox.remaps;
  return canWriteAnywhere || probe.today === true || /transcript|\/dev\/shm/i.test(source);
}

function capIn(env: NodeJS.ProcessEnv): number | null {
  const text = env[CAP_VARIABLE]?.trim() ?? '';
  return /^\d+$/.test(text) ? Number(text) || null : DEFAULT_CAP;
}
