import { Command } from 'commander';
import { version } from '../../package.json';
import { type CommandSpec, toOption } from './command';

export interface CommandEntry {
  name: string;
  summary: string;
  load: () => Promise<{ command: CommandSpec }>;
}

/** The commands, by their heading in the help. */
export type CommandGroups = Record<string, CommandEntry[]>;

const DEFAULT_COMMAND = 'scoreboard';

/** Runs the command that these arguments name. */
export async function runProgram(groups: CommandGroups, given: string[]): Promise<void> {
  const args = await withCommandFirst(Object.values(groups).flat(), given);
  const program = new Command('stopscore')
    .description('Replay a Claude Code Stop hook over your own transcripts, and score it against what you replied.')
    .version(version)
    .option('--verbose', 'show the stack trace of an error')
    .addHelpText('after', '\nWith no command it shows the scoreboard. No history yet? Try: stopscore demo')
    .showHelpAfterError('Add --help to see the options.')
    .helpCommand(false)
    .configureHelp({ subcommandTerm: (command) => command.name() })
    .exitOverride();
  for (const [heading, entries] of Object.entries(groups)) {
    program.commandsGroup(heading);
    for (const { name, summary, load } of entries) {
      const command = program.command(name).summary(summary);
      if (name === args[0]) configure(command, (await load()).command);
    }
  }
  await program.parseAsync(args, { from: 'user' });
}

/** Moves the command to the front, so that options may precede it. With none named, it is the scoreboard. */
async function withCommandFirst(entries: CommandEntry[], args: string[]): Promise<string[]> {
  const candidates = entries.filter(({ name }) => args.includes(name) || isDefault(name, args));
  const specs = await Promise.all(candidates.map(({ load }) => load()));
  const flags = specs.flatMap(({ command }) => command.options.map((option) => option.flags));
  const isValue = (arg: string, flag = '') => {
    const takes = (bracket: string) =>
      flag.startsWith('--') && flags.some((each) => each.includes(`${flag} ${bracket}`));
    return takes('<') || (takes('[') && !entries.some(({ name }) => name === arg));
  };
  const at = args.findIndex((arg, index) => !arg.startsWith('-') && !isValue(arg, args[index - 1]));
  if (args[at] === 'help') return [...args.slice(at + 1), '--help'];
  if (at >= 0) return [...args.slice(at, at + 1), ...args.toSpliced(at, 1)];
  return args.some((arg) => /^(?:-h|--help|-V|--version)$/.test(arg)) ? args : [DEFAULT_COMMAND, ...args];
}

/** The default command's options matter only when the line opens with an option that may take a value. */
function isDefault(name: string, args: string[]): boolean {
  return name === DEFAULT_COMMAND && args.length > 1 && Boolean(args[0]?.startsWith('-'));
}

function configure(command: Command, spec: CommandSpec): void {
  command.description([`${command.summary()}.`, spec.details ?? []].flat().join(' '));
  for (const argument of spec.args) command.argument(argument);
  for (const option of spec.options) command.addOption(toOption(option));
  if (spec.examples) {
    command.addHelpText('after', `\nExamples:\n${spec.examples.map((line) => `  stopscore ${line}`).join('\n')}`);
  }
  command.action(async () => {
    process.exitCode = (await spec.run(...command.processedArgs, command.opts())) ?? 0;
  });
}
