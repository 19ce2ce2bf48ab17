import { expect, test } from 'vitest';
import { payloadText } from '../../src/hooks/payload';
import { createUser } from '../support/cli';
import { ingestInto } from '../support/history';
import { Session } from '../support/session';

async function payloadOf(session) {
  const { stops } = await ingestInto(createUser().save(session));
  return payloadText(stops[0], { transcriptPath: '/t.jsonl' });
}

test("a payload is one compact line with the keys in the client's order", async () => {
  const session = new Session({ id: 's' }).prompt('Go.', { promptId: 'p' }).stop(' Done.\n', { effort: 'high' });
  expect(await payloadOf(session)).toBe(
    '{"session_id":"s","transcript_path":"/t.jsonl","cwd":"/home/dev/shop","prompt_id":"p","permission_mode":"default",' +
      '"effort":{"level":"high"},"model":"claude-opus-5","context_window":{"context_window_size":1000000},' +
      '"hook_event_name":"Stop","stop_hook_active":false,"last_assistant_message":"Done.",' +
      '"background_tasks":[],"session_crons":[]}\n',
  );
});

test.each([
  ['claude-3-5-sonnet-20241022', 200_000],
  ['claude-opus-4-20250514', 200_000],
  ['claude-opus-4-6', 200_000],
  ['claude-sonnet-4-6', 200_000],
  ['claude-sonnet-4-6[1m]', 1_000_000],
  ['claude-opus-4-7', 1_000_000],
  ['claude-haiku-5-5', 1_000_000],
  ['eu.anthropic.claude-opus-4-8-v1:0', 1_000_000],
])('the context window of %s is %i', async (model, size) => {
  const payload = JSON.parse(await payloadOf(new Session({ model }).stop('Done.')));
  expect(payload.context_window).toEqual({ context_window_size: size });
});
