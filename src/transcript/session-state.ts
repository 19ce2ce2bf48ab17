import type { StopContext } from '../shared/session';
import { type Background, noteExit } from './background';
import type { Found } from './found';
import type { Line } from './line-index';
import { asFields, asText, type Fields, isHeadless, timeOf } from './record';

/** What the client knew at a point of the transcript. It is stored as JSON, to go on from there later. */
export interface SessionState extends Background {
  project?: string;
  cwd?: string;
  sessionId?: string;
  version?: string;
  model?: string;
  effort?: string;
  time?: number;
  promptId?: string;
  permissionMode?: string;
  agentType?: string;
  stopHookActive: boolean;
  /** The latest turn was copied from another session. Prompts carry no such mark themselves. */
  copied: boolean;
}

export function initialState(sessionId: string): SessionState {
  return { sessionId, stopHookActive: false, copied: false, backgroundTasks: [], sessionCrons: [] };
}

/** A copy in which every field exists, in one order. States of one shape are much quicker to read and to copy. */
export function copyState(state: SessionState): SessionState {
  return {
    project: state.project,
    cwd: state.cwd,
    sessionId: state.sessionId,
    version: state.version,
    model: state.model,
    effort: state.effort,
    time: state.time,
    promptId: state.promptId,
    permissionMode: state.permissionMode,
    agentType: state.agentType,
    stopHookActive: state.stopHookActive,
    copied: state.copied,
    backgroundTasks: state.backgroundTasks,
    sessionCrons: state.sessionCrons,
  };
}

/** Takes from a record whatever it tells of the session. */
export function observe(state: SessionState, record: Fields): void {
  const version = asText(record.version);
  if (version && state.version && version !== state.version) noteExit(state);
  state.version = version ?? state.version;
  state.cwd = asText(record.cwd) ?? state.cwd;
  state.project ??= state.cwd;
  state.sessionId = asText(record.sessionId) ?? state.sessionId;
  state.time = timeOf(record) ?? state.time;
  state.promptId = asText(record.promptId) ?? state.promptId;
  state.permissionMode = asText(record.permissionMode) ?? state.permissionMode;
  state.agentType = asText(record.agentSetting) ?? state.agentType;
}

/** Takes what only the assistant's records tell. */
export function observeModel(state: SessionState, record: Fields): void {
  const model = asText(record.requestedModel) ?? asText(asFields(record.message).model);
  if (model === '<synthetic>') return;
  state.model = model;
  state.effort = asText(record.effort);
  state.copied = record.forkedFrom !== undefined || (record.requestSessionId ?? record.sessionId) !== record.sessionId;
}

/** Describes a record that was just observed. */
export function describe(state: SessionState, record: Fields, line: Line): Found {
  return {
    id: asText(record.uuid) ?? '',
    sessionId: state.sessionId ?? '',
    time: state.time ?? 0,
    project: state.project ?? '',
    model: state.model ?? null,
    version: state.version ?? null,
    headless: isHeadless(record),
    copied: state.copied || record.forkedFrom !== undefined,
    endOffset: line.end,
  };
}

export function contextOf(state: SessionState, record: Fields): StopContext {
  return {
    cwd: state.cwd ?? '',
    gitBranch: asText(record.gitBranch),
    entrypoint: asText(record.entrypoint),
    promptId: state.promptId,
    permissionMode: state.permissionMode,
    agentType: state.agentType,
    effort: state.effort,
    backgroundTasks: state.backgroundTasks,
    sessionCrons: state.sessionCrons,
  };
}
