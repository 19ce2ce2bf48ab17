import { runInNewContext } from 'node:vm';
import { type Decision, decide } from './decide';
import type { HookInput, PatternList, Rules } from './list';
import { ListError } from './list-error';
import { running } from './match-regex';

export type { Decision, HookInput };

const SLICE_MS = 1000;
/** A sound regex gets through thousands of messages in a slice. */
const FEWEST_PER_SLICE = 20;

/** A list's verdict on each input, in order. A regex that runs away is cut short and named. */
export function decideStops(list: Rules & Pick<PatternList, 'name'>, inputs: HookInput[]): Decision[] {
  const judge = (input: HookInput) => decide(list, input);
  if (list.block.regexes.length + list.allow.regexes.length === 0) return inputs.map(judge);

  const decisions: Decision[] = [];
  const judgeRest = () => {
    for (const input of inputs.slice(decisions.length)) decisions.push(judge(input));
  };
  let limit = SLICE_MS;
  for (let done = 0; !finishesWithin(limit, judgeRest); done = decisions.length) {
    const { pattern } = running;
    running.pattern = undefined;
    if (decisions.length - done >= FEWEST_PER_SLICE) continue;
    if (pattern) {
      const remedy = 'Look for a repeat inside a repeat, such as (a+)+, or write it as a phrase';
      throw new ListError(list.name, pattern.line, `the regex ${pattern.text} runs away and was stopped. ${remedy}`);
    }
    // No regex is to blame: the message is huge or the machine is busy.
    limit *= 2;
  }
  return decisions;
}

/** Only a script's timeout can interrupt a regex in its own thread. */
function finishesWithin(timeout: number, work: () => void): boolean {
  try {
    runInNewContext('work()', { work }, { timeout });
    return true;
  } catch (error) {
    // The error comes from the new context, so it is no instance of this one's `Error`.
    if (Object(error).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') return false;
    throw error;
  }
}
