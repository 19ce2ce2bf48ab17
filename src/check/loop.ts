import type { Bench, Visit } from './bench';
import { fault, warning } from './findings';
import type { Attempt, Finding, Loop } from './types';

const CAP_VARIABLE = 'CLAUDE_CODE_STOP_HOOK_BLOCK_CAP';
const DEFAULT_CAP = 8;
/** A hook that may be counting is followed past a limit of this size, and past any that its text names. */
const USUAL_LIMIT = 10;
const HIGHEST_LIMIT = 200;
const NAMES_LIMIT = /(?:(?:max|limit|tries|attempts)\w*\W{1,6}|-(?:[gl][et]|eq) "?|[<>]=? ?|== ?)(\d+)/gi;
/** Rounds beyond those are played only while they cost next to nothing. */
const SPARE_MS = 2000;
const LONGEST_MS = 30_000;

/** Sends a blocked stop back to the hook until it gives up, or until it is clear that it will not. */
export async function followLoop(bench: Bench, visit: Visit, first: Attempt): Promise<Loop> {
  const cap = capIn({ ...process.env, ...bench.stage.env });
  const named = [...`${bench.source}\n${JSON.stringify(bench.stage.env)}`.matchAll(NAMES_LIMIT)].map(([, limit]) =>
    Number(limit),
  );
  const plausible = Math.max(USUAL_LIMIT, ...named.filter((limit) => limit <= HIGHEST_LIMIT));
  const pastCap = Math.min(cap ?? DEFAULT_CAP, HIGHEST_LIMIT) + 1;
  const started = performance.now();
  let mayCount = canCountUnseen(bench, visit);
  for (let [blocks, last] = [1, first]; ; blocks += 1) {
    mayCount ||= visit.writtenFiles().length > 0 || last.reading.reason !== first.reading.reason;
    const elapsed = performance.now() - started;
    const settled = blocks >= pastCap && (!mayCount || (blocks > plausible + 1 && elapsed > SPARE_MS));
    if (settled || blocks > HIGHEST_LIMIT) return { blocks, end: 'endless', cap };
    if (elapsed > LONGEST_MS) return { blocks, end: mayCount ? 'unsettled' : 'endless', cap };
    last = await visit.sendBack(last);
    if (last.reading.verdict !== 'block') return { blocks, end: 'gives-up', cap };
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

/** Writes to a server, an overlay or the real /tmp are out of sight, and the transcript holds a count of its own. */
function canCountUnseen({ hook, stage, source }: Bench, { probe }: Visit): boolean {
  const isFree = hook.type === 'http' || stage.policy.allowNetwork || !stage.sandbox.remaps;
  return isFree || probe.today === true || /transcript|\/dev\/shm/i.test(source);
}

function capIn(env: NodeJS.ProcessEnv): number | null {
  const text = env[CAP_VARIABLE]?.trim() ?? '';
  return /^\d+$/.test(text) ? Number(text) || null : DEFAULT_CAP;
}
