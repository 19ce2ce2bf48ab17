import { expect, test } from 'vitest';
import { loadList, parseList } from '../../src/patterns/load';
import { pack, unpack } from '../../src/patterns/pack';

const odd = parseList('a ` b ~ c _ d\n(x|y z|) "q" ... snake_case\n^続け\n/step \\d+/', 'odd.txt');

test.each([
  ['blocking patterns', loadList().block],
  ['exemptions', loadList().allow],
  ['steps', loadList().steps],
  ['phrases with odd marks', odd.block],
])('%s are the same after packing', (_, set) => {
  const index = unpack(JSON.parse(JSON.stringify(pack(set))));
  for (const [position, { family, scope, matcher }] of set.patterns.entries()) {
    const pattern = index.patterns.at(position);
    expect([pattern?.family, pattern?.scope, pattern?.matcher]).toEqual([family, scope, matcher]);
  }
  expect(set.firstWords.map((_, bucket) => index.firstWords.at(bucket))).toEqual(set.firstWords);
});
