import { detailOf, type StopDetail, transcriptPathOf } from '../analysis/find-stops';
import { defineCommand, type OptionValues } from '../cli/command';
import { loadPhrases, openHistory } from '../cli/history';
import { nextCommandFor } from '../cli/next-command';
import { SOURCE_OPTIONS, TIMEZONE_OPTION } from '../cli/options';
import { print } from '../cli/output';
import { printResult } from '../cli/print-result';
import { useTimezone } from '../cli/selection';
import { payloadText } from '../hooks/payload';
import { formatDuration, formatTime, plural, shortId } from '../render/format';
import type { Block, NextCommand } from '../render/layout/document';
import { safeJson } from '../render/safe-text';
import { stopJson } from '../render/stops';
import type { Ending, Reply } from '../shared/history';
import type { LiveTrace } from '../shared/session';
import { findRun } from '../store/runs';
import { findStop } from '../store/stops';

const OPTIONS = [
  { flags: '--run <run>', help: 'the run whose verdict to show (default: the newest that has one)' },
  { flags: '--payload', help: 'print only what a hook would get on stdin' },
  ...SOURCE_OPTIONS,
  TIMEZONE_OPTION,
] as const;
type Options = OptionValues<typeof OPTIONS>;

export const command = defineCommand({
  args: ['<id>'],
  options: OPTIONS,
  examples: ['show 3f9a1c2e', 'show 3f9a1c2e --payload | ./my-hook.sh'],
  run,
});

async function run(id: string, options: Options): Promise<void> {
  useTimezone(options);
  const { store, sources } = await openHistory(options);
  const stop = findStop(store, sources, id);
  if (options.payload) {
    const transcriptPath = transcriptPathOf(store, sources, stop.id) ?? '';
    return print(safeJson(payloadText(stop, { transcriptPath }).trimEnd()));
  }
  const named = options.run === undefined ? undefined : findRun(store, sources, options.run);
  const detail = detailOf(store, sources, stop, await loadPhrases(options.config), named);
  await printResult(options, {
    json: () => stopDetailJson(detail),
    blocks: () => stopDetailBlocks(detail, nextCommandFor(options)),
  });
}

type Field = [name: string, value: string];

const ENDING_MEANINGS: Record<Ending, string> = {
  blocked: 'needs access, or something that only you can do',
  waiting: 'is waiting for background work',
  question: 'needs a real decision or information',
  offer: 'offers a step that it could simply take',
  unfinished: 'names work that remains',
  done: 'reports, with nothing pending',
};

const KIND_SOURCES: Record<Reply['source'], string> = {
  user: 'your own label',
  model: "a model's label, from label --ask-model",
  reader: 'by the built-in reader',
};

/** The object of `show --json`: a line of `stops --json`, and more. */
function stopDetailJson({ stop, run, ...rest }: StopDetail) {
  return { ...stopJson(stop), run: run?.id, context: stop.context, ...rest, matches: stop.explanation?.marks ?? [] };
}

function stopDetailBlocks(detail: StopDetail, next: NextCommand): Block[] {
  const { stop, live, risk } = detail;
  const id = shortId(stop.id);
  const suggestions = [
    ...(stop.reply
      ? [{ purpose: 'If the reply was misread, say what it was', command: next('label', id, 'KIND') }]
      : []),
    { purpose: 'Print what a hook would get on stdin', command: next('show', id, '--payload') },
  ];
  return [
    { fields: factsOf(detail) },
    {
      title: `Claude (${stop.ending}: ${ENDING_MEANINGS[stop.ending]})`,
      quote: stop.message ?? '(no message)',
      marks: stop.explanation?.marks,
    },
    ...(risk ? [{ text: `Risky (${risk.category}): "${risk.evidence}"`, tone: 'warning' as const }] : []),
    ...replyBlocks(detail),
    ...(live ? [{ fields: liveFields(live) }] : []),
    ...outcomeBlocks(detail),
    { suggestions },
  ];
}

function factsOf({ stop, transcriptPath }: StopDetail): Field[] {
  const { context } = stop;
  const state = [
    stop.headless && 'headless',
    context.permissionMode === 'plan' && 'plan mode',
    stop.stopHookActive && 'already sent back once (stop_hook_active)',
    context.backgroundTasks.length > 0 && `${plural(context.backgroundTasks.length, 'background task')} running`,
  ];
  return present([
    ['Stop', stop.id],
    ['Time', formatTime(stop.time)],
    ['Project', stop.project + (context.gitBranch ? ` on ${context.gitBranch}` : '')],
    ['Session', stop.sessionId],
    ['Model', [stop.model, stop.version && `Claude Code ${stop.version}`].filter(Boolean).join(', ')],
    ['State', state.filter(Boolean).join(', ')],
    ['File', transcriptPath],
  ]);
}

function replyBlocks({ stop: { reply, time, sentBack }, why }: StopDetail): Block[] {
  if (!reply)
    return [{ text: sentBack ? 'No reply: a live hook sent Claude back to work.' : 'No reply.', tone: 'strong' }];
  return [
    { title: `You, ${formatDuration(Math.max(reply.time - time, 0))} later`, quote: reply.text },
    {
      fields: present([
        ['Read as', `${reply.kind} (${KIND_SOURCES[reply.source]})`],
        ['Because', why],
      ]),
    },
  ];
}

function liveFields({ calls, blocks, errors, overridden, goal, followUp }: LiveTrace): Field[] {
  const said = (command: string | undefined, text: string) => (command ? `${command}: ${text}` : text);
  return present([
    ...calls.map(
      ({ command, durationMs }): Field => [
        'Live hook',
        command + (durationMs === undefined ? '' : ` (${formatDuration(durationMs)})`),
      ],
    ),
    ...blocks.map(({ command, reason }): Field => ['Live block', said(command, reason)]),
    ...errors.map(({ command, message }): Field => ['Live error', said(command, message)]),
    ['Overridden', overridden ? 'the client reached its cap on blocks and ended the turn' : null],
    ['Goal', goal && `${goal.condition} (${goal.status}${goal.reason ? `: ${goal.reason}` : ''})`],
    ['Then', followUp && `${plural(followUp.toolCalls, 'tool call')}, ${plural(followUp.tokens, 'token')}`],
    ...(followUp?.testChanges ?? []).map(({ path, change }): Field => [`Test ${change}`, path]),
  ]);
}

function outcomeBlocks({ run, stop: { outcome, explanation } }: StopDetail): Block[] {
  if (!run || !outcome) return [];
  const { verdict, durationMs, fidelity, doubt } = outcome;
  const exemption = explanation?.exemption;
  const words = exemption?.words ? `: "${exemption.words}"` : '';
  const fields = present([
    [`Run ${run.id}`, run.hook],
    ['Verdict', verdict + (durationMs === undefined ? '' : `, in ${formatDuration(durationMs)}`)],
    ['Reason', outcome.reason],
    ['Matched', explanation && `"${explanation.sentence}" (${explanation.family})`],
    ['Exempted', exemption && exemption.family + words],
    ['Doubtful', fidelity === 'doubtful' ? (doubt ?? 'the live hook may have acted otherwise') : null],
    ['Workspace', fidelity === 'exact' ? 'rebuilt exactly' : null],
    ['Transcript', outcome.minimalTranscript ? 'gone, so the hook got a minimal one' : null],
  ]);
  return [{ fields }];
}

function present(fields: [name: string, value: string | null | undefined][]): Field[] {
  return fields.filter((field): field is Field => Boolean(field[1]));
}
