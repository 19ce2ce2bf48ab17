import { readFileSync, writeSync } from 'node:fs';
import { decideStops } from './judge';
import type { Rules } from './list';

/** The standalone file wraps this code in a function that takes its list. */
declare const list: Rules & { name: string };

const [judgement] = decideStops(list, [JSON.parse(readFileSync(0, 'utf8'))]);
if (judgement?.verdict === 'block') writeSync(1, `${JSON.stringify({ decision: 'block', reason: list.reason })}\n`);
