import type { ChartData } from '../charts/chart-data';

/** What the page's script is given. */
export interface PageData {
  /** Each point holds the address of the list that it opens. */
  charts: ChartData<string | null>[];
  /** For the title of each list, its index in `sets`. */
  lists: Record<string, number>;
  /** The row indexes of each list, as differences from the previous index, which take less space. */
  sets: number[][];
  /** Oldest first. */
  rows: Row[];
  /** The strings that several rows share. */
  strings: string[];
  /** The flags that make a command read the same history as the report did, quoted for a shell. */
  sourceFlags: string;
}

/** A stop, or a "keep going" that answers none. Each number is an index in `strings`, where 0 is the empty string. */
export type Row = [
  id: string,
  time: string,
  message: string,
  reply: string,
  project: number,
  ending: number,
  kind: number,
  verdict: number,
  reason: number,
  live: number,
  risk: number,
];

/** The fields that the list can be filtered by, with their indexes in a row. */
export const FILTER_FIELDS = { project: 4, ending: 5, kind: 6, verdict: 7 } as const;

/** The `ending` of a row that is no stop. */
export const NO_STOP_ENDING = 'no stop';

/** A list's address is its title, so that it means the same list in the next report. */
export function listAddress(title: string): string {
  return `#${new URLSearchParams({ list: title })}`;
}
