import type { OptionValues } from './command';
import { YES_OPTION } from './options';

/** For any command that runs a program of the user's. */
export const SANDBOX_OPTIONS = [
  { flags: '--timeout <seconds>', help: "end each call after this long (default: the hook's own)", type: 'amount' },
  { flags: '--env <name[=value]>', help: 'give the hook a variable; repeatable', repeatable: true },
  { flags: '--with <path>', help: 'give the hook a file of its own, such as its config; repeatable', repeatable: true },
  { flags: '--allow-network', help: 'let the hook use the network; http hooks need this' },
  { flags: '--no-sandbox', help: 'run the hook with no sandbox, so that it can change real files' },
] as const;
export type SandboxOptions = OptionValues<typeof SANDBOX_OPTIONS>;

/** For any command that replays a hook. */
export const RUN_OPTIONS = [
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
] as const;
export type RunOptions = OptionValues<typeof RUN_OPTIONS>;

export const COMMAND_OPTION = { flags: '--command <line>', help: 'a shell line as the hook' } as const;
