import { safeJson, safeText } from '../render/safe-text';
import { UserError } from '../shared/errors';

/** Prints a result as it is, colours included. Its renderer has passed all foreign text through `safeText`. */
export function print(text: string): void {
  process.stdout.write(`${text}\n`);
}

/** Progress, warnings and errors go to stderr, so that stdout holds only the result. */
export function note(text: string): void {
  process.stderr.write(`${safeText(text)}\n`);
}

export function printJson(value: unknown): void {
  print(safeJson(JSON.stringify(value)));
}

export async function printJsonLines(values: Iterable<unknown>): Promise<void> {
  const [{ stringify }, { Readable }, { pipeline }] = await Promise.all([
    import('ndjson'),
    import('node:stream'),
    import('node:stream/promises'),
  ]);
  await pipeline(Readable.from(values), stringify(), escapeLines, process.stdout, { end: false });
}

async function* escapeLines(lines: AsyncIterable<string | Buffer>): AsyncIterable<string> {
  for await (const line of lines) yield safeJson(line.toString());
}

export function isInteractive(): boolean {
  return Boolean(process.stdin.isTTY && process.stderr.isTTY);
}

/** Goes on only if the user agrees. Off a terminal nobody can, so the error names the flag that agrees beforehand. */
export async function confirm(question: string, flag: string): Promise<void> {
  if (!isInteractive()) throw new UserError(`${question} There is no terminal to ask on; pass ${flag} to agree.`);
  const { createInterface } = await import('node:readline/promises');
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await terminal.question(`${safeText(question)} [y/N] `).catch(() => '');
  terminal.close();
  if (!/^y(es)?$/i.test(answer.trim())) throw new UserError('Cancelled. Nothing was changed.');
}
