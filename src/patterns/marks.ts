import type { Stop } from '../shared/history';
import { explainStop, type Mark } from './explain';
import { parseList } from './load';

export function markMatches(listText: string, listName: string, message: string): Mark[] {
  return explainStop(parseList(listText, listName), { message, context: {} } as Stop)?.marks ?? [];
}
