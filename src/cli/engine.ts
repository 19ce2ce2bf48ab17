/**
 * Node 20's optimizing compiler spends more on a second of reading, in every thread, than it gives back. This has it
 * compile less. Later releases have a quicker tier, and no longer know the second flag.
 */
export async function favourShortRuns(): Promise<void> {
  if (!process.versions.node.startsWith('20.')) return;
  const { setFlagsFromString } = await import('node:v8');
  setFlagsFromString('--max-inlined-bytecode-size=60 --interrupt-budget=500000');
}
