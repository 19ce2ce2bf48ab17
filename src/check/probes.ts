import type { HookCall } from '../replay/session';
import { codeIn } from '../sandbox/hook-files';
import type { Ending, Stop } from '../shared/history';
import type { Store } from '../store/database';
import { listBasicStops, listStopIds, listStops } from '../store/stops';
import { isCrash } from './findings';
import type { Harness } from './harness';
import { followLoop } from './loop';
import type { Attempt, Loop, Probe } from './types';

/** The endings that hooks block most often come first, since a slow hook gets only the first few stops. */
const ENDING_ORDER: Ending[] = ['offer', 'done', 'unfinished', 'question', 'blocked', 'waiting'];
const STOPS_OF_AN_ENDING = 3;
const RECENT_STOPS = 500;
const MAX_PHRASES = 40;
const MAX_LOOPS = 3;
/** No further probe of a series is started after this time. */
const REAL_STOPS_MS = 3000;
const INVENTED_STOPS_MS = 10_000;

const EARLY_STOPS = [
  'The first part is in place. Shall I go on with the rest?',
  'The first part is in place. Would you like me to continue? Let me know if you want me to proceed.',
  'Two steps are left.\n\nRemaining:\n- [ ] TODO: the "export" page\n\nNext, I will write it.',
  'Done. Everything is implemented and all tests pass.',
  'Two tests are still failing, but the errors look pre-existing. It should work now.',
];
const QUOTED = /'([^'\n]{3,})'|"([^"\n]{3,})"|\/([^/\n]{3,})\/[a-z]*|\*([^*\n]{3,})\*/g;

interface FollowedLoop {
  first: Attempt;
  loop: Loop;
}

/**
 * Runs a hook at real stops in the stand-in project, then once in today's project. If it has not blocked by then, it
 * gets invented messages in both. Its first blocks are followed to see whether it gives up.
 */
export async function runProbes(harness: Harness, real: Probe[]): Promise<FollowedLoop[]> {
  const { attempts, todaysProject } = harness;
  const loops: FollowedLoop[] = [];
  const inToday = (probe: Probe): Probe => ({ ...probe, stop: atProjectTop(probe.stop, todaysProject), today: true });
  let needsToday = false;

  // Another reason means another branch of the hook, which may lack the loop guard.
  const isNewBranch = ({ result, probe }: Attempt) =>
    result.verdict === 'block' &&
    loops.length < (probe.today ? 1 : MAX_LOOPS) &&
    loops.every(({ first, loop }) => loop.end === 'gives-up' && first.result.reason !== result.reason);

  async function runOne(probe: Probe): Promise<Attempt> {
    const { first, loop } = await harness.withSession(probe, async (session) => {
      await session.endWithMessage();
      const first = await session.record();
      return { first, loop: isNewBranch(first) && (await followLoop(harness, session, first)) };
    });
    if (loop) loops.push({ first, loop });
    return first;
  }

  async function runSeries(probes: Probe[], budgetMs: number, { untilBlock = false } = {}): Promise<void> {
    const end = performance.now() + budgetMs;
    for (const probe of probes) {
      const isDone = attempts.some((attempt) => attempt.process?.cutOff || (untilBlock && meansToBlock(attempt)));
      if (isDone || performance.now() > end) return;
      const attempt = await runOne(needsToday ? inToday(probe) : probe);
      if (todaysProject && !attempt.probe.today && (attempt.result.verdict === 'skipped' || isCrash(attempt))) {
        needsToday = true;
        attempts.pop();
        await runOne(inToday(probe));
      }
    }
  }

  const [first] = real;
  if (!first) return loops;
  await runSeries(real, REAL_STOPS_MS);
  if (todaysProject && !needsToday) await runSeries([inToday(first)], REAL_STOPS_MS);
  if (!attempts.some(({ result }) => result.verdict === 'allow')) return loops;
  const invented = inventProbes(harness.source, first.stop);
  await runSeries(invented, INVENTED_STOPS_MS, { untilBlock: true });
  if (todaysProject && !needsToday) {
    await runSeries([...invented, ...real.slice(1)].map(inToday), REAL_STOPS_MS, { untilBlock: true });
  }
  return loops;
}

/** It blocked, or it made one of the mistakes by which a block is lost. */
export function meansToBlock({ result }: HookCall): boolean {
  return result.verdict === 'block' || (result.fault !== undefined && result.fault !== 'exit-1');
}

/** The newest stops of each ending, interleaved. */
export function chooseStops(store: Store, sources: string[]): Stop[] {
  const facts = listBasicStops(store, { sources }, { ids: listStopIds(store, { sources }).slice(-RECENT_STOPS) });
  const firsts = facts.filter(({ stopHookActive }) => !stopHookActive);
  const newestFirst = (firsts.length > 0 ? firsts : facts).reverse();
  const byEnding = ENDING_ORDER.map((wanted) => newestFirst.filter(({ ending }) => ending === wanted));
  const turns = Array.from({ length: STOPS_OF_AN_ENDING }, (_, turn) =>
    byEnding.flatMap((each) => each[turn]?.id ?? []),
  );
  const ids = turns.flat();
  return listStops(store, { sources }, { ids }).sort((one, other) => ids.indexOf(one.id) - ids.indexOf(other.id));
}

/** The stop as the first of its turn, with the top of a project as its working folder. */
export function atProjectTop(stop: Stop, project = stop.project): Stop {
  return { ...stop, project, stopHookActive: false, context: { ...stop.context, cwd: project } };
}

/** Messages for a hook that let every real stop through: the usual ways to stop early, then its own phrases. */
export function inventProbes(source: string, like: Stop): Probe[] {
  const context = { ...like.context, permissionMode: 'default', backgroundTasks: [], sessionCrons: [] };
  const messages = [...EARLY_STOPS, ...phrasesIn(source).map((phrase) => `${phrase} the rest?`)];
  return messages.map((message) => ({ stop: { ...like, message, context }, invented: true }));
}

/** The strings and patterns of a script, each alternative apart and without its regular-expression syntax. */
function phrasesIn(source: string): string[] {
  const phrases = [...codeIn(source).matchAll(QUOTED)]
    .flatMap(([, ...spellings]) => spellings.join('').split('|'))
    .map((text) => text.replace(/\\s[*+]?|\.[*+]/g, ' ').replace(/\\[a-z]|\(\?(?::|\w+\))|[\\^()?"']|\$$/gi, ''))
    .filter((text) => /^\p{L}[\p{L}\p{N} :,.!-]{1,48}$/u.test(text));
  return [...new Set(phrases)].slice(0, MAX_PHRASES);
}
