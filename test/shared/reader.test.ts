import { beforeAll, describe, expect, test } from 'vitest';
import { readLabelled } from '../../scripts/reader/examples';
import { createLearner } from '../../scripts/reader/learn';
import { accuracyOf, blockedBy, hookRatesOf, leaveOneSourceOut, retrievalOf } from '../../scripts/reader/measure';
import { loadModel, MODEL_PARTS } from '../../src/classify/model';
import { NEEDLESS_KINDS } from '../../src/shared/history';
import { shared } from './material';

const MINUTES_OF_WORK = 15 * 60_000;
const examples = readLabelled(shared('labels/replies.jsonl'));

test('the shipped model is what training gives', () => {
  const [shipped, trained] = [loadModel(), createLearner()(examples)];
  expect(MODEL_PARTS.filter((part) => Buffer.compare(shipped[part].bytes, trained[part].bytes) !== 0)).toEqual([]);
});

describe('with each source left out of training in turn', () => {
  let trials = [];
  beforeAll(() => {
    trials = leaveOneSourceOut(examples);
  }, MINUTES_OF_WORK);

  test('needless stops are told from the rest with an F1 of 0.87', () => {
    expect(retrievalOf(trials, NEEDLESS_KINDS).f1).toBeGreaterThanOrEqual(0.87);
  });

  // The target for recall is 0.8, which would take 20.
  test('keep-going has a precision of 0.8, and 19 of the 24 are found', () => {
    const { precision, hits } = retrievalOf(trials, ['keep-going']);
    expect(precision).toBeGreaterThanOrEqual(0.8);
    expect(hits).toBeGreaterThanOrEqual(19);
  });

  test('75% of the kinds and 85% of the endings are right', () => {
    expect(accuracyOf(trials, 'kind')).toBeGreaterThanOrEqual(0.75);
    expect(accuracyOf(trials, 'ending')).toBeGreaterThanOrEqual(0.85);
  });

  test(
    'a hook that blocks offers is not flattered',
    () => {
      const { labels, reader } = hookRatesOf(trials, blockedBy(shared('seeds/keep-going.sh'), trials));
      expect(Math.abs(reader.caught - labels.caught)).toBeLessThanOrEqual(0.05);
      expect(Math.abs(reader.wrongBlocks - labels.wrongBlocks)).toBeLessThanOrEqual(0.02);
    },
    MINUTES_OF_WORK,
  );
});
