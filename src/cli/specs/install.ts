import { SCOPES } from '../../hooks/install-target';
import { type CommandSpec, type OptionSpec, SOURCE_OPTIONS, YES_OPTION } from '../spec';

const OPTIONS: OptionSpec[] = [
  { flags: '--scope <scope>', help: "whose settings (default: user; the others are this folder's)", choices: SCOPES },
  { flags: '--dry-run', help: 'show the change and stop' },
  YES_OPTION,
  ...SOURCE_OPTIONS,
];

export const installCommands: CommandSpec[] = [
  {
    usage: 'install [list]',
    summary: "Switch a pattern list on as a Stop hook in Claude Code's settings.",
    options: OPTIONS,
    examples: ['install', 'install patterns.yaml --scope project', 'install --dry-run'],
    load: () => import('../commands/install'),
  },
  {
    usage: 'uninstall',
    summary: 'Remove the hook that install added, and nothing else.',
    options: OPTIONS,
    examples: ['uninstall', 'uninstall --scope local --yes'],
    load: () => import('../commands/uninstall'),
  },
];
