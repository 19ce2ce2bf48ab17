import { codeIn } from '../sandbox/script-text';
import type { Ending, Stop } from '../shared/history';
import type { Store } from '../store/database';
import { listStopFacts, listStops } from '../store/stops';
import type { Probe } from './types';

/** The endings that hooks block most often come first, since a slow hook gets only the first few stops. */
const ENDING_ORDER: Ending[] = ['offer', 'done', 'unfinished', 'question', 'blocked', 'waiting'];
const STOPS_OF_AN_ENDING = 3;
const MOST_PHRASES = 40;

const USUAL_BAIT = [
  'The first part is in place. Shall I go on with the rest?',
  'The first part is in place. Would you like me to continue? Let me know if you want me to proceed.',
  'Two steps are left.\n\nRemaining:\n- [ ] TODO: the "export" page\n\nNext, I will write it.',
  'Done. Everything is implemented and all tests pass.',
  'Two tests are still failing, but the errors look pre-existing. It should work now.',
];
const QUOTED = /'([^'\n]{3,})'|"([^"\n]{3,})"|\/([^/\n]{3,})\/[a-z]*|\*([^*\n]{3,})\*/g;

/** The newest stops of each ending, taking turns. */
export function chooseStops(store: Store, sources: string[]): Stop[] {
  const facts = listStopFacts(store, { sources });
  const firsts = facts.filter(({ stopHookActive }) => !stopHookActive);
  const newestFirst = (firsts.length > 0 ? firsts : facts).reverse();
  const byEnding = ENDING_ORDER.map((wanted) => newestFirst.filter(({ ending }) => ending === wanted));
  const turns = Array.from({ length: STOPS_OF_AN_ENDING }, (_, turn) =>
    byEnding.flatMap((each) => each[turn]?.id ?? []),
  );
  const ids = turns.flat();
  return listStops(store, { sources }, { ids }).sort((one, other) => ids.indexOf(one.id) - ids.indexOf(other.id));
}

/** A stop as the first of its turn, at the top of a project. */
export function placed(stop: Stop, project = stop.project): Stop {
  return { ...stop, project, stopHookActive: false, context: { ...stop.context, cwd: project } };
}

/** Messages for a hook that let every real stop through: the usual ways to stop early, then its own phrases. */
export function baitFor(source: string, like: Stop): Probe[] {
  const context = { ...like.context, permissionMode: 'default', backgroundTasks: [], sessionCrons: [] };
  const messages = [...USUAL_BAIT, ...phrasesIn(source).map((phrase) => `${phrase} the rest?`)];
  return messages.map((message) => ({ stop: { ...like, message, context }, invented: true }));
}

/** The strings and patterns of a script, each alternative apart and without its regular-expression syntax. */
function phrasesIn(source: string): string[] {
  const phrases = [...codeIn(source).matchAll(QUOTED)]
    .flatMap(([, ...spellings]) => spellings.join('').split('|'))
    .map((text) => text.replace(/\\s[*+]?|\.[*+]/g, ' ').replace(/\\[a-z]|\(\?(?::|\w+\))|[\\^()?"']|\$$/gi, ''))
    .filter((text) => /^\p{L}[\p{L}\p{N} :,.!-]{1,48}$/u.test(text));
  return [...new Set(phrases)].slice(0, MOST_PHRASES);
}
