import type { ChartData } from '../charts/chart-data';

/** What the page's script is given. A chart's point opens the list with that number. */
export interface PageData {
  charts: ChartData<number | null>[];
  lists: { title: string; set: number }[];
  /** Each set of rows, as the distances from one to the next, which take far less room than their numbers. */
  sets: number[][];
  /** Oldest first. */
  rows: Row[];
  /** The strings that rows share. */
  words: string[];
}

/** A stop, or a "keep going" that answers none. Each number is a place in `words`, where 0 is the empty string. */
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
];

/** The fields that the list can be narrowed by, with their places in a row. */
export const FACETS = { project: 4, ending: 5, kind: 6, verdict: 7 } as const;

/** The `ending` of a row that is no stop. */
export const NO_STOP_ENDING = 'no stop';
