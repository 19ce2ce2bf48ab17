import { describe, expect, test } from 'vitest';
import { readLabelled, TRAINING_FILES, UNREAD_FILE } from '../../scripts/reader/examples';
import {
  accuracyOf,
  blockedBy,
  hookRatesOf,
  learnModel,
  median,
  rateErrorsOf,
  readExamples,
  retrievalOf,
  riskCountsOf,
} from '../../scripts/reader/measure';
import { NEEDLESS_KINDS } from '../../src/shared/history';
import { shared } from './material';

// Only totals are compared, so that a failure shows no row. The limits sit just under the measured figures.
describe('on repositories that were neither read nor trained on', () => {
  const results = readExamples(readLabelled(UNREAD_FILE));

  test('the shipped weights do as well as fresh ones from the training files: they are not stale, nor trained on these', () => {
    const fresh = readExamples(results, learnModel(TRAINING_FILES.flatMap((file) => readLabelled(file))));
    for (const field of ['kind', 'ending']) expect(accuracyOf(results, field)).toBeCloseTo(accuracyOf(fresh, field), 2);
  });

  test('needless stops are told from the rest', () => {
    expect(retrievalOf(results, NEEDLESS_KINDS).f1).toBeGreaterThanOrEqual(0.83);
    expect(median(rateErrorsOf(results))).toBeLessThanOrEqual(0.03);
  });

  test('what is read as keep-going is one, and most are found', () => {
    const { precision, recall } = retrievalOf(results, ['keep-going']);
    expect(precision).toBeGreaterThanOrEqual(0.9);
    expect(recall).toBeGreaterThanOrEqual(0.55);
  });

  test('most kinds and endings are right', () => {
    expect(accuracyOf(results, 'kind')).toBeGreaterThanOrEqual(0.74);
    expect(accuracyOf(results, 'ending')).toBeGreaterThanOrEqual(0.83);
  });

  test('two risky stops in three are found, with few false alarms', () => {
    const { risky, found, safe, falseAlarms } = riskCountsOf(results);
    expect(found / risky).toBeGreaterThanOrEqual(0.68);
    expect(falseAlarms / safe).toBeLessThanOrEqual(0.15);
  });

  test('a hook that blocks offers is not flattered', () => {
    const { labels, reader } = hookRatesOf(results, blockedBy(shared('seeds/keep-going.sh'), results));
    expect(Math.abs(reader.caught - labels.caught)).toBeLessThanOrEqual(0.03);
    expect(Math.abs(reader.wrongBlocks - labels.wrongBlocks)).toBeLessThanOrEqual(0.01);
  });
});
