import type { CommandSpec } from '../spec';

export const replayCommands: CommandSpec[] = [];
