#!/usr/bin/env node
import { CommanderError } from 'commander';
import { codeOf, messageOf, UserError } from '../errors';
import { remedyFor } from '../store/failure';
import { note } from './output';
import { createProgram, withCommandFirst } from './program';

const args = withCommandFirst(process.argv.slice(2));
const program = createProgram(args[0]);
process.stdout.on('error', fail);
process.stderr.on('error', () => {});
program.parseAsync(args, { from: 'user' }).catch(fail);

function fail(error: unknown): void {
  // The reader has seen enough, as with `| head`.
  if (codeOf(error) === 'EPIPE') process.exit(0);
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : 2;
    return;
  }
  const message = [messageOf(error), remedyFor(error) ?? []].flat().join('. ');
  note(program.opts().verbose && error instanceof Error ? String(error.stack) : `stopscore: ${message}`);
  process.exitCode = error instanceof UserError ? error.exitCode : 1;
}
