import { type CommandSpec, type OptionSpec, SELECTION_OPTIONS, SOURCE_OPTIONS } from '../spec';

const FORCE_OPTION: OptionSpec = { flags: '--force', help: 'replace a file that is there already' };

export const patternCommands: CommandSpec[] = [
  {
    usage: 'init [file]',
    summary: 'Write the built-in pattern list to a file to edit. The default is patterns.yaml.',
    options: [FORCE_OPTION, ...SOURCE_OPTIONS],
    examples: ['init', 'init ~/.claude/patterns.yaml'],
    load: () => import('../commands/init'),
  },
  {
    usage: 'tune [list]',
    summary: 'Propose phrases for a pattern list to add, drop or exempt.',
    options: [
      {
        flags: '--max-wrong <rate>',
        help: 'the most wrong blocks to accept, such as 10% (default: as many as now)',
        type: 'rate',
      },
      { flags: '--write', help: 'apply the proposals; the built-in list is saved as patterns.yaml' },
      ...SELECTION_OPTIONS,
    ],
    examples: ['tune', 'tune patterns.yaml --max-wrong 8% --write'],
    load: () => import('../commands/tune'),
  },
  {
    usage: 'export [list]',
    summary: 'Write a pattern list as a Stop hook in one file. It needs only Node.',
    options: [
      { flags: '--out <file>', help: 'where to write it (default: print it)' },
      FORCE_OPTION,
      ...SOURCE_OPTIONS,
    ],
    examples: ['export patterns.yaml --out .claude/hooks/keep-going.cjs'],
    load: () => import('../commands/export'),
  },
];
