import type { CommandSpec } from '../spec';

export const figureCommands: CommandSpec[] = [];
