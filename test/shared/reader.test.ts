import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readLabelled, TRAINING_FILES } from '../../scripts/reader/examples';
import { learnWeights } from '../../scripts/reader/learn';

test('the shipped weights are what training gives', () => {
  const { endings } = learnWeights(TRAINING_FILES.flatMap((file) => readLabelled(file)));
  expect(endings === readFileSync('data/reader/weights/endings.tsv', 'utf8')).toBe(true);
});
