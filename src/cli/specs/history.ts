import type { CommandSpec } from '../spec';

export const historyCommands: CommandSpec[] = [];
