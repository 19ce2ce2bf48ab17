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
}

/** The labelled stops are not part of this repository. By default they are looked for beside it. */
export const SHARED = join(__dirname, '../../../shared');

/** Reads line JSON with the fields of `Example`. */
export function readLabelled(path = join(SHARED, 'labels/replies.jsonl')): Example[] {
  const lines = readFileSync(path, 'utf8').split('\n').filter(Boolean);
  return lines.map((line) => JSON.parse(line));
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
