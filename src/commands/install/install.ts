import { scoreRun } from '../../analysis/score';
import { checkHooks } from '../../check';
import type { Check } from '../../check/types';
import { defineCommand, type OptionValues } from '../../cli/command';
import { nextCommandFor } from '../../cli/next-command';
import { isInteractive, note } from '../../cli/output';
import { printResult } from '../../cli/print-result';
import { confirmNoSandbox, requestFrom } from '../../cli/replay-hook';
import { COMMAND_OPTION, SANDBOX_OPTIONS } from '../../cli/run-options';
import { useTimezone } from '../../cli/selection';
import { type HookRequest, wayOf } from '../../hooks/request';
import { resolveSources } from '../../ingest/find-files';
import type { InstallPlan } from '../../install/apply';
import { type InstallableHook, marksOf, toInstallable } from '../../install/entries';
import { historyEntry, historyRetention } from '../../install/history';
import { changesStopHook, planInstall, replacedHook } from '../../install/plan';
import { findLatestRun, findManualInstall, listCaveats, refuseDeadHook } from '../../install/preflight';
import { type InstallTarget, installTarget } from '../../install/target';
import { formatDay, plural } from '../../render/format';
import type { Block } from '../../render/layout/document';
import { answerText } from '../../render/score';
import { UsageError } from '../../shared/errors';
import { defaultStorePath } from '../../store/database';
import { recordInstall } from '../../store/installs';
import { checkBlocks, checkHistory } from '../check';
import {
  backupBlocks,
  CHANGE_OPTIONS,
  type ChangeResult,
  carryOut,
  DRY_RUN,
  openStoredHistory,
  SHARED_OPTIONS,
  scopeFlags,
} from './change-settings';

const otherHooks = { group: 'Other kinds of hook:' } as const;
const checking = { group: 'For the check:' } as const;

const OPTIONS = [
  ...CHANGE_OPTIONS,
  {
    flags: '--keep-history',
    help: 'read new transcripts at the start of each session, before Claude Code deletes them',
  },
  { flags: '--timeout <seconds>', help: 'how long Claude Code waits for the hook', type: 'amount' },
  { ...COMMAND_OPTION, ...otherHooks },
  { flags: '--prompt <text>', help: 'a condition for stopping, which a model judges', ...otherHooks },
  { flags: '--goal <text>', help: 'the same as --prompt', ...otherHooks },
  { flags: '--agent <text>', help: 'a condition that a model judges by reading the project', ...otherHooks },
  { flags: '--judge-model <model>', help: 'the model that judges', ...otherHooks },
  { flags: '--no-check', help: 'install even if the check of the hook or the settings would fail', ...checking },
  ...SANDBOX_OPTIONS.filter(({ flags }) => !flags.startsWith('--timeout')).map((each) => ({ ...each, ...checking })),
  ...SHARED_OPTIONS,
] as const;
type Options = OptionValues<typeof OPTIONS>;

export const command = defineCommand({
  args: ['[hook]'],
  details:
    'The hook is a pattern list, a script, a settings file or a plugin; with none, the built-in list. It replaces ' +
    'the one that you installed in that scope before. On its own, --keep-history adds no Stop hook.',
  options: OPTIONS,
  examples: ['install', 'install ./keep-going.sh', 'install patterns.yaml --scope project', 'install --keep-history'],
  run,
});

async function run(path: string | undefined, options: Options): Promise<number> {
  useTimezone(options);
  const target = installTarget(options.scope ?? 'user');
  if (options.keepHistory && target.scope !== 'user') {
    throw new UsageError('--keep-history concerns all your projects, so it takes no other --scope. Run it on its own.');
  }
  const named = requestFrom(path, options);
  const request = wayOf(named) ? named : options.keepHistory ? undefined : { ...named, hook: 'built-in' };
  const candidate = request && (await toInstallable(request, target));
  const alreadyIn = candidate && (await findManualInstall(target, candidate));
  const hook = alreadyIn ? undefined : candidate;
  const plan = await planInstall(target, { hook, history: historyEntryFor(options), timeout: options.timeout });
  if (options.check !== false) await refuseDeadHook(target, hook);

  const review = request && hook && changesStopHook(plan) ? await reviewHook(request, hook, plan, options) : undefined;
  if (review?.check?.ok === false) return refuse(review.check, target, options);
  const question = review ? `Switch on ${hook?.name}?` : 'Make this change?';
  const { store, result } = await carryOut(plan, options, { question, remarks: review?.remarks });

  const record = hook && {
    settings: target.settings,
    hook: hook.name,
    path: hook.path ?? null,
    run: review?.run ?? null,
    marks: hook.entries.flatMap(marksOf),
  };
  const sources = [...resolveSources(undefined), ...resolveSources(options.from)];
  const since = store && record && recordInstall(store, record, { sources, isNew: review !== undefined });
  // The transcripts that are there today should not have to wait for the next session.
  if (store && options.keepHistory) await openStoredHistory(options);

  await printResult(options, {
    json: () => ({
      ...result,
      hook: hook?.program ?? null,
      since: since ? new Date(since).toISOString() : null,
      alreadyIn: alreadyIn ?? null,
      run: review?.run ?? null,
      check: review?.check ?? null,
    }),
    blocks: () => [
      ...(alreadyIn ? [{ text: `This hook is on already, in ${alreadyIn}. It was not added again.` }] : []),
      ...(store ? doneBlocks(result, { since, isNew: review !== undefined }, options) : [DRY_RUN]),
    ],
  });
  return 0;
}

function historyEntryFor({ keepHistory, db, from, config }: Options) {
  const phrases = config ?? (process.env.STOPSCORE_CONFIG || undefined);
  return keepHistory ? historyEntry({ db: db ?? defaultStorePath(), from, config: phrases }) : undefined;
}

/** Checks the hook and looks up its score. `remarks` are what the user reads just before the question. */
async function reviewHook(request: HookRequest, hook: InstallableHook, plan: InstallPlan, options: Options) {
  const history = await checkHistory(options);
  // A list's program is our own, so it can be installed where there is no sandbox.
  const sandbox = hook.list ? false : options.sandbox;
  const observer = { confirmNoSandbox, note: isInteractive() ? note : undefined };
  const check =
    options.check === false ? undefined : await checkHooks(history, request, { ...options, sandbox, observer });
  const latest = findLatestRun(history.store, history.sources, request, hook);
  const replaced = replacedHook(plan);
  const caveats = [...(replaced ? [`This replaces ${replaced}.`] : []), ...(await listCaveats(plan.target, hook))];

  const replay = nextCommandFor(options)('replay', ...requestWords(request));
  const score: Block = latest
    ? {
        heading: `Run ${latest.run.id} of ${formatDay(latest.run.startedAt)}${latest.stale ? ', before the hook was changed' : ''}`,
        detail: answerText(await scoreRun(history.store, latest.run)),
      }
    : { suggestions: [{ purpose: 'This hook has no score yet. To see what it would have done', command: replay }] };
  const remarks = [...(check ? checkSummary(check) : []), ...(caveats.length > 0 ? [{ list: caveats }] : []), score];
  return { check, run: latest && !latest.stale ? latest.run.id : null, remarks };
}

function requestWords(request: HookRequest): string[] {
  const way = wayOf(request) ?? 'hook';
  if (way !== 'hook') return [`--${way}`, String(request[way])];
  return request.hook === 'built-in' ? [] : [String(request.hook)];
}

/** A check with nothing to say takes one line. */
function checkSummary(check: Check): Block[] {
  const isClean = [check, ...check.hooks].every(({ findings }) => findings.length === 0);
  return isClean ? [{ text: 'The check passed: no fault found.', tone: 'good' }] : checkBlocks(check);
}

async function refuse(check: Check, { scope, settings }: InstallTarget, options: Options): Promise<number> {
  await printResult(options, {
    json: () => ({ scope, settings, changed: false, check }),
    blocks: () => checkBlocks(check),
  });
  note('The hook was not installed, since its check failed. If the check is wrong, add --no-check.');
  return 3;
}

function doneBlocks(
  result: ChangeResult,
  { since, isNew }: { since?: number; isNew: boolean },
  options: Options,
): Block[] {
  const next = nextCommandFor(options);
  const { days, kept, hook: historyHook } = historyRetention();
  const sentences = [
    since && (isNew ? 'The hook is installed.' : `This hook has been installed since ${formatDay(since)}.`),
    options.keepHistory &&
      'Your history is kept: each session now starts by saving new stops and replies, in the background.',
    !result.changed && 'Nothing was changed.',
  ];
  const uninstall = next(
    'uninstall',
    ...scopeFlags(result.scope),
    ...(historyHook && since && result.scope === 'user' ? ['--keep-history'] : []),
  );
  const keep = `Claude Code deletes transcripts after ${plural(days, 'day')}. To keep your history`;
  const suggestions = [
    ...(since ? [{ purpose: 'In a week, see whether it helped', command: next('scoreboard', '--split') }] : []),
    ...(since && !kept ? [{ purpose: keep, command: next('install', '--keep-history') }] : []),
    ...(since || options.keepHistory
      ? [
          {
            purpose: since ? 'To switch it off' : 'To remove it, and any Stop hook that install added',
            command: uninstall,
          },
        ]
      : []),
  ];
  return [
    { text: sentences.filter(Boolean).join(' ') },
    ...backupBlocks(result),
    ...(suggestions.length > 0 ? [{ suggestions }] : []),
  ];
}
