import { expect, test } from 'vitest';
import { parseConfig } from '../../src/classify/config';

test('phrases are lists or single lines under a kind, in any letter case', () => {
  const text =
    'Phrases:\r\n  Keep Going:\r\n    - hop hop\r\n    -\r\n\r\n  yes: 1\r\n  no: [null, false]\r\n  other:\r\n';
  expect(parseConfig(text, 'config.yaml')).toEqual({ 'keep-going': ['hop hop'], yes: ['1'], no: ['null', 'false'] });
});

test.each(['', '# nothing yet\n', 'phrases:\n'])('%j has no phrases', (text) => {
  expect(parseConfig(text, 'config.yaml')).toEqual({});
});

test.each([
  ['phrases:\n  yes: [sure\n', /line 3: .*YAML/],
  ['phrases:\n  yes: [a]\n  yes: [b]\n', /line 3: .*unique/],
  ['- sure\n', /line 1: expected "phrases:"/],
  ['# mine\nphrase:\n  yes: [sure]\n', /line 2: "phrase" is not a setting/],
  ['phrases: [sure]\n', /line 1: expected a kind and its phrases/],
  ['phrases:\n  yes: [sure]\n  maybe: [hm]\n', /line 3: "maybe" is not a kind/],
  ['phrases:\n  yes:\n    - plan: go\n', /line 3: .*Put it in quotes/],
  ['phrases:\n  yes: ["!!"]\n', /line 2: the phrase "!!" has no word/],
  ['phrases:\n  yes: [hop hop]\n  no: ["Hop, hop"]\n', /line 3: "Hop, hop" is under both "yes" and "no"/],
])('%j is refused with its line and cause', (text, message) => {
  expect(() => parseConfig(text, 'config.yaml')).toThrow(message);
});
