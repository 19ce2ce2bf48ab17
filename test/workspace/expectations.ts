import { expect } from 'vitest';

export const FILES = { 'cart.js': 'one\n', 'src/tax.js': 'two\n', '.gitignore': 'node_modules/\n*.log\n' };

/** Every stop looks as it really did, and has this fidelity: one for all, or one each. */
export async function expectRebuilt(project, fidelity = 'exact') {
  const results = await project.rebuild();
  expect(results.map(({ look, skipped }) => skipped ?? look)).toEqual(project.truths);
  const expected = Array.isArray(fidelity) ? fidelity : results.map(() => fidelity);
  const told = results.map((each, index) =>
    each.fidelity === expected[index] ? each.fidelity : `${each.fidelity}: ${each.doubt}`,
  );
  expect(told).toEqual(expected);
  return results;
}
