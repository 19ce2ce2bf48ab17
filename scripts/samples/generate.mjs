// Replaces `projects` in sample-transcripts, or in the folder given: npm run samples [-- FOLDER]
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { fillOrdinarySession, PROJECTS, WORDING } from './ordinary-session.mjs';
import { between, chance, hex, pick } from './random.mjs';
import { SampleSession } from './sample-session.mjs';
import * as special from './special-cases.mjs';

const FOLDER = join(process.argv[2] ?? fileURLToPath(new URL('../../sample-transcripts', import.meta.url)), 'projects');
const FIRST_MONDAY = Date.parse('2026-10-26T00:00:00Z');
const HOUR = 3_600_000;
const LEDGER = PROJECTS.find(({ cwd }) => cwd.endsWith('ledger-api'));
const GATED = [special.skippedTest, special.editedTest, special.cappedLoop];

const WEEKS = [
  { sessions: 12, version: '1.0.128', cases: [special.resume, special.interrupt, special.apiError] },
  { sessions: 14, version: '2.0.77', cases: [special.subagent, special.rewind, special.compaction, special.resume] },
  { sessions: 13, cases: [special.fork, special.queued, special.taskNotification, special.apiError] },
  { sessions: 16, cases: [special.interrupt, special.subagent, special.goalMet, special.apiError] },
  { sessions: 15, cases: [special.rewind, special.compaction, special.resume, special.queued] },
  {
    sessions: 14,
    cases: [special.hookError, special.hookError, special.fork, special.editedTest, special.taskNotification],
  },
  { sessions: 15, cases: [special.skippedTest, special.goalImpossible, special.apiError, special.interrupt] },
  { sessions: 14, cases: [special.cappedLoop, special.goalMet, special.subagent, special.editedTest] },
];
const OLD_MODELS = { '1.0.128': 'claude-sonnet-4-20250514', '2.0.77': 'claude-sonnet-4-5-20250929' };
const subjectsUsed = new Map();

rmSync(FOLDER, { recursive: true, force: true });
const withSeededIds = seededIds();
for (const session of new Set(WEEKS.flatMap(week))) {
  const path = join(FOLDER, withSeededIds(session.fileName));
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, withSeededIds(session.text()));
}

function week({ sessions, version = '2.1.358', cases }, number) {
  const open = (day, { cwd }, fields) => {
    const start = FIRST_MONDAY + ((number * 7 + day) * 24 + 8) * HOUR + between(0, 7 * HOUR);
    const model = OLD_MODELS[version] ?? (chance(0.7) ? 'claude-opus-5-6' : 'claude-sonnet-5');
    const entrypoint = version in OLD_MODELS ? undefined : 'cli';
    return new SampleSession({ start, cwd, version, model, entrypoint, ...fields });
  };
  const ordinary = Array.from({ length: sessions }, (_, index) => {
    const addCase = index % 3 === 0 ? cases[index / 3] : undefined;
    const project = GATED.includes(addCase) ? LEDGER : pick(PROJECTS.flatMap((each) => Array(each.share).fill(each)));
    const session = open(Math.floor((index * 7) / sessions), project);
    fillOrdinarySession(session, project, nextSubject(project));
    return [session, addCase?.(session) ?? session];
  });
  const abroad = WORDING.abroad[number] ? [inAnotherLanguage(open(2, PROJECTS[[0, 2, 1, 0, 1][number]]), number)] : [];
  const nightly = version in OLD_MODELS ? [] : [headless(open(4, LEDGER, { entrypoint: 'sdk-cli' }))];
  return [...ordinary.flat(), ...abroad, ...nightly];
}

function nextSubject(project) {
  const used = subjectsUsed.get(project) ?? 0;
  subjectsUsed.set(project, used + 1);
  return project.subjects[used % project.subjects.length];
}

function inAnotherLanguage(session, number) {
  for (const [prompt, answer] of WORDING.abroad[number]) session.type(prompt).finish(answer);
  return session;
}

function headless(session) {
  session.prompt("Summarise this week's commits for the release notes.", { promptSource: 'sdk' });
  session.bash('git log --oneline --since=1.week', `${between(9, 40)} commits`);
  session.finish('This week brought two features and a handful of fixes. The notes are in `RELEASE.md`.');
  return session;
}

/** Swaps the builder's random ids for seeded ones, so that a second run changes no file. */
function seededIds() {
  const ids = new Map();
  return (text) =>
    text.replace(/(msg_|toolu_)?[\da-f]{8}(?:-?[\da-f]{4}){3}-?[\da-f]{12}/g, (id, prefix) => {
      if (!ids.has(id)) ids.set(id, prefix ? prefix + hex(12) : `${hex(8)}-${hex(4)}-4${hex(3)}-a${hex(3)}-${hex(12)}`);
      return ids.get(id);
    });
}
