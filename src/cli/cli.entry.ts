#!/usr/bin/env node
import { CommanderError } from 'commander';
import { codeOf, messageOf, UserError } from '../errors';
import { note } from './output';
import { createProgram, withCommandFirst } from './program';

const program = createProgram();
process.stdout.on('error', fail);
program.parseAsync(withCommandFirst(process.argv.slice(2)), { from: 'user' }).catch(fail);

function fail(error: unknown): void {
  // The reader has seen enough, as with `| head`.
  if (codeOf(error) === 'EPIPE') process.exit(0);
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : 2;
    return;
  }
  note(program.opts().verbose && error instanceof Error ? String(error.stack) : `stopscore: ${messageOf(error)}`);
  process.exitCode = error instanceof UserError ? error.exitCode : 1;
}
