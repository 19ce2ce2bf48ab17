import { expect, test } from 'vitest';
import { scoreGate } from '../../src/analysis/gate-score';

function score(rows) {
  return scoreGate(
    rows.map(([ending, kind, verdict, durationMs, fidelity]) => ({
      ending,
      reply: kind && { kind },
      outcome: { verdict, durationMs, fidelity },
    })),
  );
}

test('catches are counted among the corrected claims of done that got a verdict', () => {
  const rows = [
    ['done', 'correction', 'block', 100, 'exact'],
    ['done', 'correction', 'allow', 200, 'doubtful'],
    ['done', 'correction', 'error', 900, 'exact'],
    ['done', 'correction', 'skipped'],
    ['question', 'correction', 'block', 400, 'exact'],
  ];
  const addedMs = { mean: 400, median: 300, longest: 900 };
  expect(score(rows)).toEqual({ falseDone: 2, catches: 1, catchRate: 0.5, addedMs, exact: 3, doubtful: 1, skipped: 1 });
});

test('a run that skipped every stop has no rate and no time', () => {
  expect(score([['done', null, 'skipped']])).toMatchObject({ catchRate: null, addedMs: null, skipped: 1 });
});
