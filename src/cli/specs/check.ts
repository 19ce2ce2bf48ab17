import { type CommandSpec, SOURCE_OPTIONS } from '../spec';
import { COMMAND_OPTION, SANDBOX_OPTIONS } from './replay';

export const checkCommands: CommandSpec[] = [
  {
    usage: 'check [hook]',
    summary:
      'Find the faults that make a hook silent or endless, and exit 3 if there is one. The hook is a script, a ' +
      "settings file or a pattern list; with none, the Stop hooks in your own settings and this project's.",
    options: [COMMAND_OPTION, ...SANDBOX_OPTIONS, ...SOURCE_OPTIONS],
    examples: [
      'check',
      'check ./keep-going.sh',
      'check .claude/settings.json --json',
      "check --command 'npm test >&2 || exit 2'",
    ],
    load: () => import('../commands/check'),
  },
];
