import { Command } from 'commander';
import { version } from '../../package.json';
import { toOption } from './option';
import type { CommandSpec } from './spec';
import { checkCommands } from './specs/check';
import { figureCommands } from './specs/figures';
import { historyCommands } from './specs/history';
import { installCommands } from './specs/install';
import { labelCommands } from './specs/label';
import { patternCommands } from './specs/patterns';
import { replayCommands } from './specs/replay';
import { reportCommands } from './specs/report';

const GROUPS: Record<string, CommandSpec[]> = {
  'Count and look:': [...figureCommands, ...labelCommands, ...reportCommands],
  'Try a hook, and switch it on:': [...replayCommands, ...checkCommands, ...patternCommands, ...installCommands],
  'Your history:': historyCommands,
};

export const COMMANDS = Object.values(GROUPS).flat();

/** Only the command that is `named` gets its options, since no other can be run or explained. */
export function createProgram(named: string | undefined): Command {
  const program = new Command('stopscore')
    .description('Replay a Claude Code Stop hook over your own transcripts, and score it against what you replied.')
    .version(version)
    .option('--verbose', 'show the stack trace of an error')
    .addHelpText('after', '\nWith no command it shows the scoreboard. No history yet? Try: stopscore demo')
    .showHelpAfterError('Add --help to see the options.')
    .helpCommand(false)
    .configureHelp({ subcommandTerm: (command) => command.name() })
    .exitOverride();
  for (const [heading, specs] of Object.entries(GROUPS)) {
    program.commandsGroup(heading);
    for (const spec of specs) addCommand(program, spec, named);
  }
  return program;
}

/** Moves the command to the front, so that options may precede it. With none named, it is the scoreboard. */
export function withCommandFirst(args: string[]): string[] {
  const flags = COMMANDS.flatMap(({ options }) => options.map((option) => option.flags));
  const isValue = (arg: string, flag = '') => {
    const takes = (bracket: string) =>
      flag.startsWith('--') && flags.some((each) => each.includes(`${flag} ${bracket}`));
    return takes('<') || (takes('[') && !COMMANDS.some(({ usage }) => usage.split(' ')[0] === arg));
  };
  const at = args.findIndex((arg, index) => !arg.startsWith('-') && !isValue(arg, args[index - 1]));
  if (args[at] === 'help') return [...args.slice(at + 1), '--help'];
  if (at >= 0) return [...args.slice(at, at + 1), ...args.toSpliced(at, 1)];
  return args.some((arg) => /^(?:-h|--help|-V|--version)$/.test(arg)) ? args : ['scoreboard', ...args];
}

function addCommand(program: Command, spec: CommandSpec, named: string | undefined): void {
  const command = program.command(spec.usage).description(spec.summary);
  command.summary(spec.summary.replace(/\.(?: .*)?$/, ''));
  if (command.name() !== named) return;
  for (const option of spec.options) command.addOption(toOption(option));
  if (spec.examples) {
    command.addHelpText('after', `\nExamples:\n${spec.examples.map((line) => `  stopscore ${line}`).join('\n')}`);
  }
  command.action(async (...args) => {
    const { run } = await spec.load();
    process.exitCode = (await run(...(args as never[]))) ?? 0;
  });
}
