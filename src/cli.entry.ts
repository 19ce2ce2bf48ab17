#!/usr/bin/env node
import { CommanderError } from 'commander';
import { note } from './cli/output';
import { runProgram } from './cli/program';
import { COMMANDS } from './commands';
import { codeOf, messageOf, UserError } from './shared/errors';
import { remedyFor } from './store/failure';

const args = process.argv.slice(2);
process.stdout.on('error', fail);
process.stderr.on('error', () => {});
runProgram(COMMANDS, args).catch(fail);

function fail(error: unknown): void {
  // The reader has seen enough, as with `| head`.
  if (codeOf(error) === 'EPIPE') process.exit(0);
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : 2;
    return;
  }
  const message = [messageOf(error), remedyFor(error) ?? []].flat().join('. ');
  note(args.includes('--verbose') && error instanceof Error ? String(error.stack) : `stopscore: ${message}`);
  process.exitCode = error instanceof UserError ? error.exitCode : 1;
}
