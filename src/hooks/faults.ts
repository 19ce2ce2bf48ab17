/** The ways in which the client loses a block that a hook meant to give. */
export const FAULTS = {
  'text-around-json': {
    cause: 'it prints other text around its JSON, so the client reads all of it as plain text',
    fix: 'Send log lines to stderr or a file.',
  },
  'invalid-json': {
    cause: 'its JSON does not parse',
    fix: 'Print one object, built with a JSON library so that quotes and newlines are escaped.',
  },
  'invalid-field': {
    cause: 'a field of its JSON has a value that the client refuses, which voids the whole object',
    fix: 'Print {"decision":"block","reason":"..."} to block, and nothing to allow.',
  },
  'misplaced-field': {
    cause: 'it puts its verdict in a field that the client ignores for Stop',
    fix: 'Print {"decision":"block","reason":"..."}, with both fields at the top level.',
  },
  'wrong-event': {
    cause: 'its hookSpecificOutput names another event',
    fix: 'Set hookEventName to "Stop".',
  },
  'exit-1': {
    cause: 'it exits with status 1, which the client takes for a crash',
    fix: 'If that was meant as a block, exit with status 2.',
  },
  'no-such-file': {
    cause: 'it exits 2 with "no such file" or "can\'t open" on stderr, so the client assumes the script is missing',
    fix: 'If the script is there, print the block as JSON on stdout instead.',
  },
  'held-pipes': {
    cause: 'a background child keeps its stdout or stderr open, so the client refuses its JSON',
    fix: 'Start the child with >/dev/null 2>&1.',
  },
  async: {
    cause: 'it is async, so the client does not wait for its verdict',
    fix: 'Remove "async".',
  },
} as const;

export type Fault = keyof typeof FAULTS;
