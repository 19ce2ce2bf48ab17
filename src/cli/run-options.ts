import type { OptionValues } from './command';
import { YES_OPTION } from './options';

const script = { group: 'Running a script:' } as const;
const judges = { group: 'Model judges:' } as const;

/** For any command that runs a program of the user's. */
export const SANDBOX_OPTIONS = [
  {
    flags: '--timeout <seconds>',
    help: "end each call after this long (default: the hook's own)",
    type: 'amount',
    ...script,
  },
  { flags: '--env <name[=value]>', help: 'give the hook a variable; repeatable', repeatable: true, ...script },
  {
    flags: '--with <path>',
    help: 'give the hook a file or folder as it is today; repeatable',
    repeatable: true,
    ...script,
  },
  { flags: '--allow-network', help: 'let the hook use the network; http hooks need this', ...script },
  { flags: '--no-sandbox', help: 'run the hook with no sandbox, so that it can change real files', ...script },
] as const;

/** For any command that replays a hook. */
export const RUN_OPTIONS = [
  { flags: '--sample <n>', help: 'only this many stops, the same ones each time', type: 'count' },
  {
    flags: '--workspace <kind>',
    help: 'the project folder that the hook gets (default: found by watching it)',
    choices: ['rebuild', 'empty'],
    ...script,
  },
  { flags: '--jobs <n>', help: 'sessions to replay at a time (default: one a core)', type: 'count', ...script },
  ...SANDBOX_OPTIONS,
  {
    flags: '--judge-model <model>',
    help: "the model that judges (default: the hook's, else each session's)",
    ...judges,
  },
  {
    flags: '--max-cost <dollars>',
    help: 'stop asking judges before they have cost more than this',
    type: 'amount',
    ...judges,
  },
  { ...YES_OPTION, ...judges },
] as const;
export type RunOptions = OptionValues<typeof RUN_OPTIONS>;

export const COMMAND_OPTION = { flags: '--command <line>', help: 'a shell line as the hook' } as const;
