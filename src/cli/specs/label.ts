import type { CommandSpec } from '../spec';

export const labelCommands: CommandSpec[] = [];
