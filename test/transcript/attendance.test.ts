import { expect, test } from 'vitest';
import { createUser } from '../support/cli';
import { ingestInto } from '../support/history';
import { Session } from '../support/session';

const INSTRUCTION = 'Read TODO.md, take the first open item, make the tests pass and commit the result.';

/** A session of `[seconds after the stop, prompt]` pairs. */
function sdkSession(prompts, entrypoint = 'sdk-ts') {
  const session = new Session({ entrypoint }).prompt('Fix the cart.').stop('Shall I go on?');
  for (const [seconds, text, extra] of prompts)
    session
      .wait(seconds - 1)
      .prompt(text, extra)
      .stop('Shall I go on?');
  return session;
}

async function read(session) {
  const { stops, prompts } = await ingestInto(createUser().save(session));
  return { headless: [...new Set(stops.map(({ headless }) => headless))], prompts: prompts.length };
}

// biome-ignore format: one case a line
test.each([
  ['one reply after a pause', [[25, 'yes']]],
  ['a quick reply among slow ones', [[1, 'y'], [40, 'go on'], [300, 'the total is wrong']]],
  ['the same word at uneven times', [[12, 'continue'], [95, 'continue'], [31, 'continue']]],
  ['the wrapper of a front end', [[0.1, '<system_instruction>x</system_instruction> yes']]],
  ['a prompt marked as human', [[0.1, 'yes', { origin: { kind: 'human' } }]]],
])('an SDK session with %s has a person, from its first prompt on', async (_, prompts) => {
  expect(await read(sdkSession(prompts))).toEqual({ headless: [false], prompts: prompts.length + 1 });
});

// biome-ignore format: one case a line
test.each([
  ['a single prompt', []],
  ['instant prompts', [[0.04, 'continue'], [1.5, 'now the tests']]],
  ['one delay among instant prompts', [[0.1, 'a'], [60, 'b'], [0.1, 'c']]],
  ['a timer', [[60, 'Do item 1'], [60.3, 'Do item 2']]],
  ['a repeated instruction', [[14, INSTRUCTION], [90, INSTRUCTION], [41, INSTRUCTION]]],
  ['calls of claude -p', [[25, 'yes'], [300, 'now the tests']], 'sdk-cli'],
])('an SDK session with %s is a program', async (_, prompts, entrypoint) => {
  expect(await read(sdkSession(prompts, entrypoint))).toEqual({ headless: [true], prompts: 0 });
});

test.each([
  ['a slow hook', (session) => session.wait(45).hook('slow.sh')],
  ['an API error', (session) => session.wait(-1).prompt('next').apiError().wait(45)],
])('the time that %s takes is no pause of a person', async (_, delay) => {
  const session = delay(sdkSession([])).prompt('continue').stop('Done.');
  expect(await read(session)).toEqual({ headless: [true], prompts: 0 });
});

test('evidence in a later part of a file changes what was stored from the earlier parts', async () => {
  const user = createUser();
  const session = sdkSession([])
    .prompt('next')
    .tool('Read', {}, {}, { content: 'x'.repeat(5e6) })
    .stop('Read.');
  const ingest = () => ingestInto(user.save(session), user.path('history.db'));
  session.wait(30).prompt('yes').stop('Done.').prompt('next').stop('Done.');
  expect((await ingest()).prompts).toEqual([]);

  session.wait(70).prompt('thanks').stop('Bye.');
  const stepwise = await ingest();
  expect(stepwise.stops.map(({ reply }) => reply?.text)).toEqual(['next', 'yes', 'next', 'thanks', undefined]);
  expect(await ingestInto(user.save(session))).toEqual(stepwise);
});
