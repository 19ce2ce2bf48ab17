import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { COMMANDS } from '../src/cli/program';
import { packagePath } from '../src/files';

const INTRODUCTION = `# Commands

This is the output of \`--help\`; \`npm run docs\` writes it. Results go to stdout, and progress and notes to stderr.

| Exit status | Meaning |
|---|---|
| 0 | Done |
| 1 | Failed |
| 2 | Wrong usage |
| 3 | A threshold of \`replay\` did not hold, or \`check\` found a fault |
`;

function helpOf(...command: string[]): string {
  const help = execFileSync(process.execPath, [packagePath('dist/cli.js'), ...command, '--help'], { encoding: 'utf8' });
  return `\`\`\`text\n${help}\`\`\`\n`;
}

const sections = COMMANDS.map(({ usage }) => usage.replace(/ .*/, '')).map((name) => `## ${name}\n\n${helpOf(name)}`);
writeFileSync(packagePath('docs/commands.md'), [INTRODUCTION, helpOf(), ...sections].join('\n'));
