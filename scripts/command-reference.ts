import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { SHARED_GROUP } from '../src/cli/options';
import { COMMANDS } from '../src/commands';
import { packagePath } from '../src/shared/files';

const INTRODUCTION = `# Commands

This is the output of \`--help\`, with the shared options listed once. Results go to stdout, and progress and notes to stderr.

| Exit status | Meaning |
|---|---|
| 0 | Done |
| 1 | Failed |
| 2 | Wrong usage |
| 3 | A threshold of \`replay\` did not hold, or \`check\` found a fault |
| 130 | Ended with Ctrl-C |
`;

const SHARED = new RegExp(`\\n${SHARED_GROUP}\\n(?:.+\\n)+`);

/** The text of `docs/commands.md`. */
export function commandReference(): string {
  const commands = Object.values(COMMANDS).flatMap((group) => group.map(({ name }) => name));
  const shared = SHARED.exec(helpOf('scoreboard'))?.[0].trimStart() ?? '';
  const sharedCount = flagsIn(shared).length;
  const sections = commands.map((name) => {
    const help = helpOf(name).replace(SHARED, (text) => {
      const flags = flagsIn(text);
      return `\n${SHARED_GROUP} ${flags.length === sharedCount ? 'all' : flags.join(' ')}\n`;
    });
    return `## ${name}\n\n${fenced(help)}`;
  });
  return [INTRODUCTION, fenced(helpOf()), `## Shared options\n\n${fenced(shared)}`, ...sections].join('\n');
}

function helpOf(...command: string[]): string {
  return execFileSync(process.execPath, [packagePath('dist/cli.js'), ...command, '--help'], { encoding: 'utf8' });
}

function flagsIn(help: string): string[] {
  return help.match(/(?<=^ {2})--[a-z-]+/gm) ?? [];
}

function fenced(text: string): string {
  return `\`\`\`text\n${text}\`\`\`\n`;
}

if (process.argv[1] === __filename) writeFileSync(packagePath('docs/commands.md'), commandReference());
