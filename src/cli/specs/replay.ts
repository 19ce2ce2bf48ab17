import type { Run } from '../../types';
import { type CommandSpec, FORMAT_OPTION, type OptionSpec, SELECTION_OPTIONS, YES_OPTION } from '../spec';

export interface SandboxOptions {
  sandbox?: boolean;
  allowNetwork?: boolean;
  env?: string[];
  with?: string[];
  timeout?: number;
}

/** For any command that runs a program of the user's. */
export const SANDBOX_OPTIONS: OptionSpec[] = [
  { flags: '--timeout <seconds>', help: "end each call after this long (default: the hook's own)", type: 'amount' },
  { flags: '--env <name[=value]>', help: 'give the hook a variable; repeatable', repeatable: true },
  { flags: '--with <path>', help: 'give the hook a file of its own, such as its config; repeatable', repeatable: true },
  { flags: '--allow-network', help: 'let the hook use the network; http hooks need this' },
  { flags: '--no-sandbox', help: 'run the hook with no sandbox, so that it can change real files' },
];

export interface RunOptions extends SandboxOptions {
  workspace?: Run['workspace'];
  sample?: number;
  jobs?: number;
  judgeModel?: string;
  maxCost?: number;
  yes?: boolean;
}

/** For any command that replays a hook. */
export const RUN_OPTIONS: OptionSpec[] = [
  { flags: '--sample <n>', help: 'only this many stops, the same ones each time', type: 'count' },
  {
    flags: '--workspace <kind>',
    help: 'the project folder that the hook gets (default: found by watching it)',
    choices: ['rebuild', 'empty'],
  },
  { flags: '--jobs <n>', help: 'sessions to replay at a time (default: one a core)', type: 'count' },
  ...SANDBOX_OPTIONS,
  { flags: '--judge-model <model>', help: "the model that judges (default: the hook's, else each session's)" },
  { flags: '--max-cost <dollars>', help: 'stop asking judges before they have cost more than this', type: 'amount' },
  YES_OPTION,
];

export const COMMAND_OPTION: OptionSpec = { flags: '--command <line>', help: 'a shell line as the hook' };

export const replayCommands: CommandSpec[] = [
  {
    usage: 'replay [hook]',
    summary:
      'Run a hook over past stops and score it against your replies. The hook is a script, a settings file (.json) ' +
      'or a pattern list (.yaml, .txt); with none, the built-in list. Covers the last seven days of your history.',
    options: [
      COMMAND_OPTION,
      { flags: '--prompt <text>', help: 'a condition for stopping, which a model judges' },
      { flags: '--goal <text>', help: 'the same, as /goal would judge it' },
      { flags: '--agent <text>', help: 'the same, by a model that may read the project as it was' },
      { flags: '--min-caught <rate>', help: 'exit 3 if it catches less than this: 0.5 or 50%', type: 'rate' },
      { flags: '--max-wrong <rate>', help: 'exit 3 if its wrong blocks are above this', type: 'rate' },
      { flags: '--resume', help: 'go on with the newest run, of this hook if one is named' },
      { flags: '--watch', help: 'replay a pattern list again each time it is saved' },
      ...RUN_OPTIONS,
      ...SELECTION_OPTIONS,
      FORMAT_OPTION,
    ],
    examples: [
      'replay',
      'replay ./keep-going.sh --all',
      'replay .claude/settings.json --sample 50',
      "replay --command 'npm test >&2 || exit 2' --project shop",
      'replay patterns.yaml --watch',
      'replay --goal "Nothing asked for is left undone" --judge-model haiku --max-cost 2',
      'replay ./hook.py --min-caught 50% --max-wrong 10% --json',
    ],
    load: () => import('../commands/replay'),
  },
];
