import fc from 'fast-check';
import { Session } from './session';

/** Text that looks like the keys and values that the reader goes by. */
const DECOYS = [
  '"type":"tool_result"',
  '{"parentUuid":null,"isSidechain":true,"type":"user"}',
  '","uuid":"decoy"}',
  '"name":"Bash" "backgroundTaskId":"b0"',
  'naïve 続けて \u2028 \\',
];

const words = fc
  .tuple(fc.constantFrom('Shall I go on?', 'yes', 'keep going', 'Done.', 'no'), fc.constantFrom('', '', ...DECOYS))
  .map((parts) => parts.join(' ').trim());

const text = (text) => ({ type: 'text', text });
const progress = (session, data) => session.add({ type: 'progress', data, toolUseID: 'hook' });

/** Each takes a session and some words. */
const WORK = [
  (session, words) => session.tool('Read', { file_path: words }, { type: 'text', uuid: words }, { content: words }),
  (session, words) => session.tool('Bash', { command: words }, { stdout: words }),
  (session, words) => session.tool('Bash', { command: words }, { backgroundTaskId: `b${session.records.length}` }),
  (session, words) => {
    const id = `msg_${session.records.length}`;
    session.assistant({ type: 'thinking', thinking: words }, { id }).assistant(text(words), { id });
    session.assistant({ type: 'tool_use', id: 'call', name: 'Grep', input: {} }, { id });
    session.user([{ type: 'tool_result', tool_use_id: 'call', content: words }]);
  },
  (session, words) => {
    const call = { type: 'tool_use', id: 'both', name: 'Bash', input: { command: words } };
    session.assistant({}, { content: [text(words), call] });
    session.user([{ type: 'tool_result', tool_use_id: 'both' }], { toolUseResult: { backgroundTaskId: 'b1' } });
  },
  (session, words) => progress(session, { message: { type: 'user', message: { role: 'user', content: words } } }),
  (session, words) => session.add({ type: 'attachment', attachment: { type: 'queued_command', prompt: words } }),
  (session, words) => session.tool('AskUserQuestion', { questions: [words] }),
  (session, words) => session.tool('Monitor', { command: words }, { taskId: 'b3' }),
  (session, words) => {
    const { parent } = session;
    session.user(words, { isSidechain: true }).assistant(text(words), {}, { isSidechain: true }).rewind(parent);
  },
];

const ENDINGS = [
  (session, words) => session.stop(words),
  (session, words) => session.stop(words).add({ type: 'hologram' }),
  (session, words) => progress(session.stop(words), { type: 'hook_progress' }).hook('gate.sh'),
  (session, words) =>
    session.stop(words).hook('gate.sh', 'Go on.').tool('Edit', { file_path: 'a.test.js' }).stop(words),
  (session, words) =>
    session.stop(words).user('<task-notification><task-id>b3</task-id></task-notification>').stop(words),
  (session, words) => session.stop(words).user('<command-name>/model</command-name>').user('<local-command-stdout>'),
  (session, words) => {
    const { parent } = session.stop(words);
    session.add({ type: 'system', subtype: 'compact_boundary', parentUuid: null, logicalParentUuid: parent });
    session.user('Summary', { isCompactSummary: true });
  },
  (session, words) => {
    const filler = [text('No response requested.'), { model: '<synthetic>' }];
    progress(
      progress(session.stop(words), {})
        .user('<command-name>/exit</command-name>')
        .assistant(...filler),
      {},
    );
  },
  (session, words) => progress(session.tool('Bash', { command: words }), { type: 'bash_progress' }),
  (session, words) => session.assistant(text(words)).interrupt(),
  (session) => session.apiError(),
  (session) => session.tool('Read', {}),
];

const turn = fc.record({
  rewind: fc.option(fc.nat(), { freq: 2 }),
  prompt: words,
  pause: fc.constantFrom(0, 0, 30, 75),
  work: fc.array(fc.tuple(fc.constantFrom(...WORK), words), { maxLength: 4 }),
  ending: fc.tuple(fc.constantFrom(...ENDINGS), words),
});

/** Sessions with tool calls, hooks, rewinds, compaction, interrupts, errors and subagents. Some run through the SDK. */
export const randomSession = fc
  .tuple(fc.array(turn, { minLength: 1, maxLength: 12 }), fc.constantFrom('cli', 'cli', 'sdk-ts'))
  .map(([turns, entrypoint]) => {
    const session = new Session({ entrypoint });
    const forks = [];
    for (const { rewind, prompt, pause, work, ending } of turns) {
      if (rewind !== null && rewind % 3 === 0 && forks.length > 0) session.rewind(forks[rewind % forks.length]);
      forks.push(session.parent);
      session.wait(pause).prompt(prompt);
      for (const [step, words] of [...work, ending]) step(session, words);
    }
    return session;
  });

/** The same value as JSON, with the keys of every object in the order that `rank` gives, and `space` around them. */
export function respell(value, rank, space = '') {
  const list = (items) => space + items.join(`${space},${space}`) + space;
  if (Array.isArray(value)) return `[${list(value.map((item) => respell(item, rank, space)))}]`;
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const keys = Object.keys(value)
    .filter((key) => value[key] !== undefined)
    .map((key, index) => [key, rank(index)])
    .sort((one, other) => one[1] - other[1]);
  return `{${list(keys.map(([key]) => `${JSON.stringify(key)}${space}:${space}${respell(value[key], rank, space)}`))}}`;
}
