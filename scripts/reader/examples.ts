import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import type { Ending, ReplyKind } from '../../src/shared/history';

/** A stop and its reply, with what each is. */
export interface Example {
  /** The repository, or the file of written cases. */
  source: string;
  message: string;
  ending: Ending;
  reply: string;
  kind: ReplyKind;
  risky?: boolean;
}

/** The labelled stops are not part of this repository. By default they are looked for beside it. */
export const SHARED = join(__dirname, '../../../shared');
export const TRAINING_FILES = ['replies', 'more-replies'].map((name) => join(SHARED, `labels/${name}.jsonl`));
/** For measuring only. Nothing is learned from it, and its rows are not looked at. */
export const UNREAD_FILE = join(SHARED, 'labels/unread-replies.jsonl');

/** Reads line JSON with the fields of `Example`. */
export function readLabelled(path = join(SHARED, 'labels/replies.jsonl')): Example[] {
  const lines = readFileSync(path, 'utf8').split('\n').filter(Boolean);
  return lines.map((line) => JSON.parse(line));
}

/** Splits the sources into folds of about the same size. Each fold is `held` once. */
export function splitBySource(examples: Example[], count: number): { held: Example[]; rest: Example[] }[] {
  const folds = Array.from({ length: count }, (): Example[] => []);
  for (const group of groupBySource(examples).sort((a, b) => b.length - a.length)) {
    folds.reduce((smallest, fold) => (fold.length < smallest.length ? fold : smallest)).push(...group);
  }
  return folds.map((held) => ({ held, rest: folds.filter((fold) => fold !== held).flat() }));
}

export function groupBySource<Row extends Example>(rows: Row[]): Row[][] {
  return [...new Set(rows.map(({ source }) => source))].map((name) => rows.filter(({ source }) => source === name));
}

type CaseFile = Record<Ending, ({ stops: string[] } & Partial<Record<ReplyKind, string>>)[]>;

/** The invented cases in `cases`. Each reply of a group is paired with one of the group's stops, in turn. */
export function readWritten(): Example[] {
  const folder = join(__dirname, 'cases');
  return readdirSync(folder)
    .sort()
    .flatMap((source) => {
      const file: CaseFile = parse(readFileSync(join(folder, source), 'utf8'), { schema: 'failsafe' });
      return Object.entries(file).flatMap(([ending, groups]) =>
        groups.flatMap(({ stops, ...byKind }) => {
          const replies = Object.entries(byKind).flatMap(([kind, texts]) =>
            texts.split('|').map((reply) => ({ kind, reply: reply.trim() })),
          );
          return Array.from({ length: Math.max(stops.length, replies.length) }, (_, at) => {
            return { source, ending, message: stops[at % stops.length], ...replies[at % replies.length] } as Example;
          });
        }),
      );
    });
}
