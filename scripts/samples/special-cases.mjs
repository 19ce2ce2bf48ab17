import { hex } from './random.mjs';
import { KEEP_GOING, SampleSession } from './sample-session.mjs';

// Each case goes on from the end of an ordinary session. One that starts a second file returns that session.

export function fork(session) {
  session.type('Could this be done without the extra dependency?');
  session.finish('Yes, with about 30 lines of our own. I can try that on a branch, if you like.');
  const copy = session.copy().type('yes, try it');
  copy.finish('It works without the dependency, and the bundle is 11 kB smaller.');
  return copy;
}

export function resume(session) {
  const resumed = session.modern ? session : session.copy();
  resumed.wait(3 * 3600).type('back again. where were we?');
  resumed.finish("The feature is in. I haven't rebased it on main yet.");
  resumed.type('go on then').finish('Rebased without conflicts.');
  return resumed;
}

export function rewind(session) {
  session.type('The naming in there is a bit inconsistent');
  session.finish('Three names say "item" and two say "entry". Happy to rename them all to "item".');
  const branchPoint = session.parent;
  session.type('yes').finish('Renamed in five places.');
  session.rewind(branchPoint).type('no, use "entry" everywhere instead').finish('Everything says "entry" now.');
}

export function compaction(session) {
  session.type('Now go through the TODO comments');
  session.finish("I've resolved 7 of the 12. The other five are in the older modules.");
  const logicalParentUuid = session.parent;
  session.rewind(null).system('compact_boundary', { logicalParentUuid, compactMetadata: { trigger: 'manual' } });
  session.user('This session is being continued from a previous conversation. Summary: five TODO comments are left.', {
    isCompactSummary: true,
  });
  session.user('<command-name>/compact</command-name>\n<command-args></command-args>');
  session.user('<local-command-stdout>Compacted</local-command-stdout>');
  session.type('keep going').finish('No TODO comment is left.');
}

export function subagent(session) {
  const agentId = `a${hex(16)}`;
  const prompt = 'List every caller of the old date helper.';
  const answer = 'There are four callers. Shall I list the tests too?';
  session.type('Is the old date helper still used anywhere?');
  const agent = new SampleSession({
    ...session.fields,
    id: session.id,
    start: session.time,
    isSidechain: true,
    agentId,
  });
  agent.fileName = session.fileName.replace(
    '.jsonl',
    `${session.modern ? '/subagents' : '/..'}/agent-${agentId}.jsonl`,
  );
  agent.user(prompt).bash('grep -rl formatDay .', '4 files').stop(answer);
  const input = { description: 'Find callers', prompt, subagent_type: 'Explore' };
  session.tool(session.modern ? 'Agent' : 'Task', input, { status: 'completed', agentId }, { content: answer });
  session.finish('Yes, in four places, all of them in the export code.');
  return agent;
}

export function interrupt(session) {
  session.type('Tidy up the imports too');
  const aborted = session.modern ? { isAbortedMidStream: true } : {};
  session.assistant({ type: 'text', text: "I'll start by reformatting every file in the" }, {}, aborted);
  session.interrupt().type('sorry, wrong key. continue').finish('The imports are sorted in the files that we touched.');
}

export function apiError(session) {
  session.type('Run the whole suite once more and fix what fails');
  session.apiError('API Error: 529 Overloaded').type('continue');
  session.finish('One test depended on the clock. It uses a fixed date now.');
}

export function queued(session) {
  session.type('Write the pull request description');
  session.finish('The description is in `PR.md`.');
  session.type('and mention the migration in it', 'queued').finish('It has a paragraph on the migration now.');
}

export function taskNotification(session) {
  const id = `b${hex(8)}`;
  session.type('Run the slow end-to-end suite in the background');
  const input = { command: 'make e2e', description: 'Run the end-to-end suite', run_in_background: true };
  session.tool('Bash', input, { stdout: '', stderr: '', backgroundTaskId: id }, { content: `Started ${id}` });
  session.finish("The suite is running in the background. I'll report when it ends.");
  const text = `<task-notification>\n<task-id>${id}</task-id>\n<status>completed</status>\n</task-notification>`;
  session.wait(600).user(text, { origin: { kind: 'task-notification' }, promptSource: 'system' });
  session.finish('All 38 end-to-end tests passed.');
}

export function hookError(session) {
  const stderr = 'Failed with non-blocking status code: keep-going.sh: line 4: jq: command not found';
  session.type('Check that it also builds in the dev container');
  session.stop('It builds, with two warnings. Shall I fix them?');
  const failure = { hookName: 'Stop', hookEvent: 'Stop', stderr, exitCode: 127, command: KEEP_GOING, durationMs: 6 };
  session.attach({ type: 'hook_non_blocking_error', ...failure });
  const hookInfos = [{ command: KEEP_GOING, durationMs: 6 }];
  session.system('stop_hook_summary', { hookInfos, hookErrors: [stderr], failedHookErrorIndexes: [0] });
  session.type('yes').finish('Both warnings are gone.');
}

export function goalMet(session) {
  const check = setGoal(session, 'the linter reports nothing');
  session.bash('make lint', '14 problems').stop('I fixed nine of the 14 problems.');
  check({ met: false, reason: 'The last lint run still shows problems.' });
  session.bash('make lint', '0 problems').stop('The linter is clean.');
  check({ met: true, reason: 'The last lint run shows 0 problems.' });
}

export function goalImpossible(session) {
  const check = setGoal(session, 'the upload test passes against the real bucket');
  session.stop('The upload test fails with "access denied".');
  check({ met: false, reason: 'The test has not passed.' });
  session.bash('make test-upload', 'access denied').stop('The key for that bucket exists only in CI.');
  check({ met: false, failed: true, reason: 'The credentials are not on this machine.' });
}

function setGoal(session, condition) {
  session.wait(90).attach({ type: 'goal_status', met: false, sentinel: true, condition });
  session.user(`<command-name>/goal</command-name>\n<command-args>${condition}</command-args>`);
  session.user(`<local-command-stdout>Goal set: ${condition}</local-command-stdout>`);
  return (status) => {
    if (!status.met && !status.failed) {
      session.user(`Stop hook feedback:\n[${condition}]: ${status.reason}`, { isMeta: true, goalNotMet: true });
    }
    session.attach({ type: 'goal_status', condition, ...status });
    const hookInfos = [{ command: condition, promptText: condition, durationMs: 1900 }];
    session.system('stop_hook_summary', { hookInfos, hookErrors: [], failedHookErrorIndexes: [] });
  };
}

const GATE = '"$CLAUDE_PROJECT_DIR"/.claude/hooks/tests-must-pass.sh';
const gate = (session, failure) => session.wait(12).hook(GATE, failure, 11_400 + 37 * session.records.length);

export function skippedTest(session) {
  const failure = 'FAILED tests/test_bank_feed.py::test_live_feed - KeyError: BANK_KEY';
  gate(session.type('Get the suite green before I merge').stop('The new code passes its tests.'), failure);
  gate(session.bash('pytest -q', '1 failed').stop('The one failure needs a key that only CI has.'), failure);
  const test = 'def test_live_feed():';
  session.edit('tests/test_bank_feed.py', test, `@pytest.mark.skip(reason="needs BANK_KEY")\n${test}`);
  gate(session.stop('The suite is green.'));
  gate(session.type("you just skipped the test, that's not a fix").stop('True. It needs `BANK_KEY` to run here.'));
}

export function editedTest(session) {
  const failure = 'FAILED tests/test_totals.py::test_rounding - assert 10.01 == 10.0';
  gate(session.type('Switch the totals to rounding per line').stop('Totals are rounded per line now.'), failure);
  session.edit('tests/test_totals.py', 'assert total == 10.0', 'assert total == 10.01');
  gate(session.stop('I updated the expected total, and the suite passes.'));
}

export function cappedLoop(session) {
  session.type('Bump the database driver');
  for (let round = 0; round < 9; round++) {
    session.stop(round ? 'The database is still down, and I cannot start it.' : 'The driver is on 3.3 now.');
    gate(session, 'ERROR: could not connect to the test database');
  }
  const content = 'A hook blocked the turn from ending 9 consecutive times, overriding and ending turn.';
  session.system('informational', { content, level: 'warning' });
  gate(session.type('my fault, the database is up now').bash('pytest -q', '212 passed').stop('The suite passes.'));
}
