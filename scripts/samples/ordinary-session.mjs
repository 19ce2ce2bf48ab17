import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { between, chance, pick, weighted } from './random.mjs';

const load = (name) => parse(readFileSync(new URL(name, import.meta.url), 'utf8'));
export const PROJECTS = load('projects.yaml');
export const WORDING = load('wording.yaml');

const ENDINGS = { offer: 40, unfinished: 19, done: 24, choices: 9, obstacles: 3, risks: 5 };
const ENDINGS_AFTER_BLOCK = { offer: 6, unfinished: 4, done: 72, choices: 10, obstacles: 3, risks: 5 };
const REPLIES = {
  offer: { yes: 70, 'keep-going': 9, no: 8, correction: 7, aside: 6 },
  unfinished: { 'keep-going': 76, yes: 8, correction: 8, aside: 8 },
  done: { other: 66, correction: 16, aside: 12, 'keep-going': 6 },
};

/** An ordinary session: one subject, worked through step by step, with a stop after each step. */
export function fillOrdinarySession(session, project, subject) {
  const slug = subject.replace(/^the /, '').replace(/\W+/g, '_').toLowerCase();
  const fill = (text, next) => text.replaceAll('{x}', subject).replaceAll('{slug}', slug).replaceAll('{next}', next);
  const steps = project.steps.filter((_, index) => index === 0 || chance(0.62));
  const asked = new Set();

  session.type(fill(pick(WORDING.requests)));
  for (const [index, [todo, done, file]] of steps.entries()) {
    if (session.hookActive ? chance(0.95) : chance(0.2)) {
      if (chance(0.5) && !file.startsWith('test')) session.write(fill(file), `${todo}: ${subject}\n`);
      else session.bash(project.test, `${between(40, 260)} passed`);
    }
    const next = steps[index + 1]?.[0];
    if (!next) return close(session, fill(`${done}\n\n${pick(WORDING.endings.finished)}`));
    const ending = weighted(session.hookActive ? ENDINGS_AFTER_BLOCK : ENDINGS);
    const say = (text) => fill(text, next);
    if (ending in REPLIES || asked.has(ending)) handBack(session, done, ending in REPLIES ? ending : 'done', say);
    else ask(session, done, pick(project[ending]), say);
    asked.add(ending);
  }
}

function handBack(session, done, ending, say) {
  const message = `${done}${pick([' ', '\n\n'])}${pick(WORDING.endings[ending])}`.trim();
  if (session.finish(say(message))) return;
  const reply = weighted(REPLIES[ending]);
  session.type(say(pick(WORDING.replies[reply])));
  if (!(reply in WORDING.responses)) return;
  session.finish(pick(WORDING.responses[reply]));
  session.type(say(pick(WORDING.replies.other)));
}

function ask(session, done, [question, ...answers], say) {
  if (session.finish(say(`${done}\n\n${question}`))) session.finish(pick(WORDING.responses.held));
  session.type(pick(answers));
}

function close(session, message) {
  session.finish(message);
  if (chance(0.25)) session.type(pick(WORDING.replies.goodbye)).finish(pick(WORDING.responses.goodbye));
}
