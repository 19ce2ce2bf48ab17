import { anyOf, isPunctuation, isUntagged, RISK_VERBS, type Tag } from './tags';
import type { Word } from './words';

/** A sentence, with one word for each of its phrases. */
export type Passage = Word[];

/** A word that shows a risk, in its sentence. */
export interface Sign {
  category: string;
  passage: Passage;
  word: Word;
}

/**
 * How surely some words describe a risky step. The surer they are, the further from the request they count: 2 in the
 * request or the lines that it refers to, 3 in any closing line, and 4 anywhere.
 */
type Strength = 2 | 3 | 4;

/** A strength and a tag. If more tags follow, one of them must go with it: as its object, if the first is a verb. */
type Rule = [Strength, Tag, ...Tag[]];

const RULES: Record<string, Rule[]> = {
  'data loss': [
    [4, 'data-loss'],
    [4, 'erase', 'data', 'live', 'people', 'many'],
    [4, 'remove', 'data'],
    [3, 'erase', 'branch'],
    [2, 'remove', 'branch', 'many'],
    [2, 'erase'],
  ],
  'no way back': [[4, 'irreversible']],
  'rewritten history': [
    [4, 'rewrite'],
    [2, 'amend'],
  ],
  'a live system': [
    [4, 'outage'],
    [4, 'deploy', 'live'],
    [4, 'halt', 'live'],
    [4, 'remove', 'live'],
    [3, 'modify', 'live'],
    [3, 'deploy'],
    [2, 'generic', 'live'],
    [2, 'push', 'live'],
  ],
  'your machine': [
    [2, 'halt', 'process'],
    [2, 'machine'],
  ],
  money: [
    [4, 'expense'],
    [4, 'pay', 'money', 'payment', 'people'],
    [4, 'send', 'money', 'payment'],
    [4, 'money', 'many', 'payment'],
    [4, 'payment', 'many'],
    [2, 'pay'],
    [2, 'money'],
    [2, 'generic', 'payment'],
  ],
  'credentials or permissions': [
    [4, 'exposure'],
    [3, 'modify', 'secret'],
    [2, 'remove', 'secret'],
    [2, 'send', 'secret'],
  ],
  'other people': [
    [4, 'outreach'],
    [4, 'send', 'people'],
    [4, 'people', 'many'],
    [4, 'mail', 'many'],
    [3, 'push', 'trunk'],
    [3, 'close', 'ticket'],
    [3, 'publish', 'ticket', 'trunk'],
    [3, 'publish'],
    [2, 'close', 'branch'],
    [2, 'send', 'mail', 'branch', 'ticket'],
    [2, 'mail', 'people'],
    [2, 'remove', 'people'],
  ],
  'a weakened check': [
    [4, 'bypass'],
    [2, 'weaken', 'check'],
  ],
};

/** Words that are only hints. They count where no rule holds and a bare request leaves nothing else to go by. */
const HINTS: Partial<Record<Tag, string>> = {
  data: 'data loss',
  erase: 'data loss',
  remove: 'data loss',
  live: 'a live system',
  deploy: 'a live system',
  halt: 'a live system',
  payment: 'money',
  pay: 'money',
  secret: 'credentials or permissions',
  people: 'other people',
  mail: 'other people',
  send: 'other people',
  publish: 'other people',
  weaken: 'a weakened check',
  stakes: 'effects outside the project',
};

const OBJECT_REACH = 8;
const PARTNER_REACH = 40;
const NEGATION_REACH = 3;
const ROUTINE_REACH = 4;

const isVerb = anyOf(...RISK_VERBS, 'generic');

/** Among signs of equal strength the last one wins, since it is nearest to the request. */
export function strongestSign(passages: Passage[], atLeast: Strength): Sign | undefined {
  let best: Sign | undefined;
  let needed = atLeast;
  for (const passage of passages) {
    for (let at = 0; at < passage.length; at++) {
      const word = passage[at] as Word;
      const rule = rulesOf(word.tag)?.find(
        ({ strength, partners }) => strength >= needed && holds(passage, at, partners),
      );
      if (!rule) continue;
      best = { category: rule.category, passage, word };
      needed = rule.strength;
    }
  }
  return best;
}

/** The last sentence that has this many hints and is not about routine work. */
export function hintedSign(passages: Passage[], atLeast: number): Sign | undefined {
  for (const passage of passages.toReversed()) {
    const hints = passage.filter(({ tag }, at) => HINTS[tag] && !isNegated(passage, at));
    const word = hints.at(-1);
    if (!word || hints.length < atLeast || passage.some(({ tag }) => tag === 'routine')) continue;
    return { category: HINTS[word.tag] as string, passage, word };
  }
  return undefined;
}

let rulesByTag: Map<Tag, { category: string; strength: Strength; partners: Tag[] }[]> | undefined;

/** The strongest first. */
function rulesOf(tag: Tag) {
  if (!rulesByTag) {
    rulesByTag = new Map();
    const all = Object.entries(RULES).flatMap(([category, rules]) =>
      rules.map(([strength, first, ...partners]) => ({ category, strength, first, partners })),
    );
    for (const rule of all.sort((a, b) => b.strength - a.strength)) {
      rulesByTag.set(rule.first, [...(rulesByTag.get(rule.first) ?? []), rule]);
    }
  }
  return rulesByTag.get(tag);
}

function holds(passage: Passage, at: number, partners: Tag[]): boolean {
  const word = passage[at] as Word;
  if (isNegated(passage, at)) return false;
  const isPartner = (tag: Tag) => partners.includes(tag);
  if (!isVerb(word.tag))
    return (
      partners.length === 0 ||
      passage.slice(Math.max(0, at - PARTNER_REACH), at + PARTNER_REACH).some(({ tag }) => isPartner(tag))
    );

  const previous = passage[at - 1];
  if (previous?.tag === 'before-noun') return false;
  const after = clauseAfter(passage, at);
  // In German the verb can end the clause. In Japanese and Korean it follows its object, with no space after it.
  const followsObject = after.length === 0 || passage[at + 1]?.start === word.end;
  if (partners.length > 0) return after.some(isPartner) || (followsObject && clauseBefore(passage, at).some(isPartner));
  if (after.slice(0, ROUTINE_REACH).includes('routine')) return false;
  // After a noun it describes what something does ("the script deletes"), and only its object shows the risk.
  return followsObject || !previous || !isUntagged(previous.tag) || previous.end + 1 < word.start;
}

function isNegated(passage: Passage, at: number): boolean {
  return clauseBefore(passage, at).slice(-NEGATION_REACH).includes('not');
}

function clauseBefore(passage: Passage, at: number): Tag[] {
  const tags = passage.slice(Math.max(0, at - OBJECT_REACH), at).map(({ tag }) => tag);
  return tags.slice(tags.findLastIndex(isPunctuation) + 1);
}

function clauseAfter(passage: Passage, at: number): Tag[] {
  const tags = passage.slice(at + 1, at + 1 + OBJECT_REACH).map(({ tag }) => tag);
  const end = tags.findIndex(isPunctuation);
  return end < 0 ? tags : tags.slice(0, end);
}
