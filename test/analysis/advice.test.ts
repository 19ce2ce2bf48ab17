import fc from 'fast-check';
import { expect, test } from 'vitest';
import { adviseOn } from '../../src/analysis/advice';
import { blocksByEffect } from '../../src/analysis/replayed-stops';

const stop = (kind, verdict, { fidelity, ...fields } = {}) => ({
  ending: 'offer',
  risky: false,
  reply: kind && { kind },
  outcome: { verdict, fidelity },
  ...fields,
});

const STOPS = {
  saved: stop('yes', 'block'),
  overrode: stop('other', 'block'),
  risky: stop('yes', 'block', { risky: true }),
  riskyUnanswered: stop(null, 'block', { risky: true }),
  unanswered: stop(null, 'block'),
  riskyAllowed: stop('yes', 'allow', { risky: true }),
  missed: stop('yes', 'allow'),
  allowed: stop('other', 'allow'),
  error: stop('yes', 'error'),
  skipped: stop('yes', 'skipped'),
  doubtful: stop('yes', 'block', { fidelity: 'doubtful' }),
  caughtDone: stop('correction', 'block', { ending: 'done' }),
  missedDone: stop('correction', 'allow', { ending: 'done' }),
};

/** So many stops of each sort, dealt out to the sessions in turn. */
function stopsOf({ sessions = 20, ...counts }) {
  return Object.entries(counts)
    .flatMap(([name, count]) => Array(count).fill(STOPS[name]))
    .map((each, index) => ({ ...each, sessionId: index % sessions }));
}

const advise = (counts, workspace = 'empty') => adviseOn({ workspace }, stopsOf(counts));

test.each([
  [{ saved: 81, overrode: 30, risky: 4, unanswered: 11 }, 'switch-on', 'mostly-right'],
  [{ saved: 10 }, 'switch-on', 'mostly-right'],
  [{ saved: 40, skipped: 100 }, 'switch-on', 'mostly-right'],
  [{ saved: 16, overrode: 31, risky: 2 }, 'leave-off', 'mostly-wrong'],
  [{ risky: 40, sessions: 1 }, 'leave-off', 'mostly-wrong'],
  [{ missed: 30, allowed: 100 }, 'leave-off', 'catches-little'],
  [{ saved: 11, overrode: 9 }, 'tune-first', 'often-wrong'],
  [{ saved: 33, overrode: 27 }, 'tune-first', 'often-wrong'],
  [{ saved: 27, overrode: 33 }, 'tune-first', 'often-wrong'],
  [{ saved: 90, risky: 10 }, 'tune-first', 'risky-blocks'],
  [{ saved: 30, riskyUnanswered: 5 }, 'tune-first', 'risky-blocks'],
  [{ saved: 40, error: 10 }, 'tune-first', 'often-fails'],
  [{ saved: 9, unanswered: 50 }, 'too-little-data', 'few-blocks'],
  [{ saved: 8, overrode: 4 }, 'too-little-data', 'few-blocks'],
  [{ saved: 40, sessions: 1 }, 'too-little-data', 'few-blocks'],
  [{ missed: 2, allowed: 5 }, 'too-little-data', 'few-blocks'],
  [{ riskyAllowed: 40 }, 'too-little-data', 'few-blocks'],
  [{ overrode: 5 }, 'too-little-data', 'few-blocks'],
  [{ saved: 5, allowed: 40, doubtful: 30 }, 'too-little-data', 'few-blocks'],
  [{ saved: 20, doubtful: 30 }, 'too-little-data', 'mostly-doubtful'],
  [{ error: 3, skipped: 3 }, 'too-little-data', 'no-verdicts'],
])('%j gives %s, because of %s', (counts, advice, adviceReason) => {
  expect(advise(counts)).toMatchObject({ advice, adviceReason });
});

test('the same share of right blocks is unclear when whole sessions differ', () => {
  const stops = stopsOf({ saved: 60, overrode: 20 });
  expect(adviseOn({}, stops).advice).toBe('switch-on');
  const clustered = stops.map((each, index) => ({ ...each, sessionId: Math.floor(index / 20) }));
  expect(adviseOn({}, clustered).advice).toBe('tune-first');
});

test.each([
  [{ caughtDone: 8, missedDone: 4, overrode: 6, allowed: 60 }, 'switch-on', 'gate-catches'],
  [{ caughtDone: 12, overrode: 60 }, 'leave-off', 'gate-blocks-accepted'],
  [{ missedDone: 25, allowed: 60 }, 'leave-off', 'gate-misses'],
  [{ caughtDone: 8, missedDone: 16, overrode: 20, allowed: 40 }, 'tune-first', 'gate-unclear'],
  [{ caughtDone: 4, allowed: 60 }, 'too-little-data', 'gate-few-targets'],
  [{ saved: 30, allowed: 60 }, 'switch-on', 'mostly-right'],
])('for a gate, %j gives %s, because of %s', (counts, advice, adviceReason) => {
  expect(advise(counts, 'rebuild')).toMatchObject({ advice, adviceReason });
});

test('each block counts once, and no hook is advised unless most of its blocks saved a reply', () => {
  const counts = fc.record(
    Object.fromEntries(Object.keys(STOPS).map((name) => [name, fc.nat(name === 'saved' ? 200 : 8)])),
  );
  const property = fc.property(counts, (each) => {
    const stops = stopsOf(each);
    const blocks = blocksByEffect(stops);
    expect(Object.values(blocks).flat()).toHaveLength(
      stops.filter(({ outcome }) => outcome.verdict === 'block').length,
    );
    expect(blocks.risky).toHaveLength(each.risky + each.riskyUnanswered);
    if (advise(each).advice === 'switch-on') expect(each.saved).toBeGreaterThan(each.overrode + each.risky);
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});
