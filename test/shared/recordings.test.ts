import { existsSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ingestInto } from '../support/history';
import { readSharedLines, shared } from './material';

const recordings = readdirSync(shared('recordings')).filter((name) =>
  existsSync(shared('recordings', name, 'projects')),
);

/** A recording made with no hook has the same stops as its twin. */
function stopCalls(name) {
  const log = ['recordings', name.replace('-nohook', ''), 'hook-calls.jsonl'];
  return existsSync(shared(...log)) ? readSharedLines(...log).filter((call) => call.hook_event_name === 'Stop') : [];
}

test('the recordings hold 413 stops', () => {
  expect(recordings.flatMap(stopCalls)).toHaveLength(413);
});

test.each(recordings)('the stops of %s are those that the client reported', async (name) => {
  const { stops } = await ingestInto(shared('recordings', name));
  const calls = stopCalls(name);
  expect(stops).toHaveLength(calls.length);

  for (const [index, call] of calls.entries()) {
    const { stopHookActive, message, sessionId, context } = stops[index];
    expect(stopHookActive).toBe(call.stop_hook_active);
    if (!/-v[12]\.0\./.test(name)) expect(message).toBe(call.last_assistant_message ?? null);
    if (name.includes('-nohook')) continue;

    expect([sessionId, context.cwd]).toEqual([call.session_id, call.cwd]);
    if (name.includes('-v')) continue;
    expect({ ...context, model: stops[index].model }).toMatchObject({
      promptId: call.prompt_id,
      model: call.model,
      backgroundTasks: call.background_tasks,
      sessionCrons: call.session_crons,
    });
    expect([context.agentType, context.effort]).toEqual([call.agent_type, call.effort?.level]);
    // A switch in the middle of a turn leaves no record.
    if (!/mode/.test(name)) expect(context.permissionMode).toBe(call.permission_mode);
  }
});
