import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Project } from '../support/project';
import { FILES } from './expectations';

const ACTIONS = [
  (project, file, n) => project.write(file, `one\n${n}\n`),
  (project, file, n) => (project.read(file) ? project.edit(file, '\n', ` ${n}\n`) : project),
  (project, file, n) => (project.read(file) ? project.edit(file, '\n', ` ${n}\n`, { originalFile: null }) : project),
  (project, file) => project.bash(`git add ${file}`),
  (project, _, n) => project.bash(`git commit -m "Step ${n}"`),
  (project, _, n) => project.bash(`git commit -qam "Step ${n}"`),
  (project, _, n) => project.bash(`git add -A && git commit -qm "Step ${n}"`),
  (project, _, n) => project.bash(`git checkout -b side-${n}`),
  (project) => project.bash('git checkout main'),
  (project, file) => project.bash(`git restore ${file}`),
  (project) => project.bash('git reset --hard'),
  (project) => project.bash('git reset HEAD~1'),
  (project) => project.bash('git status --short'),
  (project, file) => project.bash(`rm ${file}`),
  (project, file, n) => project.bash(`echo ${n} >> ${file}`),
  (project) => project.stop().prompt(),
  (project) => project.stop().prompt(),
  (project, _, n) => project.stop().outside(`git commit -qa --allow-empty -m "Mine ${n}"`).prompt(),
];

const actions = fc.array(fc.tuple(fc.nat(ACTIONS.length - 1), fc.constantFrom('cart.js', 'src/tax.js', 'src/new.js')), {
  minLength: 12,
  maxLength: 24,
});

test('in random sessions, every stop that is called exact looks as it really did', async () => {
  let exact = 0;
  const property = fc.asyncProperty(actions, fc.constantFrom(1000, 50), async (steps, tick) => {
    const project = new Project(FILES, { tick }).prompt();
    for (const [n, [action, file]] of steps.entries()) ACTIONS[action](project, file, n);
    for (const [index, { fidelity, look, skipped }] of (await project.stop().rebuild()).entries()) {
      expect(skipped).toBeUndefined();
      if (fidelity !== 'exact') continue;
      expect(look).toEqual(project.truths[index]);
      exact++;
    }
  });
  await fc.assert(property, { seed: 6, numRuns: 15 });
  expect(exact).toBeGreaterThan(20);
});
