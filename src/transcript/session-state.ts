import { isPlausibleTime, type StopContext } from '../shared/session';
import { type Attendance, isProgramEntrypoint, NO_EVIDENCE } from './attendance';
import { type BackgroundWork, NO_WORK } from './background';
import type { Found } from './read-transcript';
import { asFields, asText, type Fields, timeOf } from './record';

/**
 * What the client knew at a point of the transcript. It is stored as JSON, to go on from there later. The objects in it
 * are replaced and never changed, so a shallow copy is enough.
 */
export interface SessionState {
  sessionId: string;
  project?: string;
  cwd?: string;
  version?: string;
  entrypoint?: string;
  model?: string;
  effort?: string;
  time: number;
  promptId?: string;
  permissionMode?: string;
  agentType?: string;
  stopHookActive: boolean;
  /** The latest message was copied from another session. Prompts carry no such mark themselves. */
  copied: boolean;
  /** AskUserQuestion calls since the latest stop. */
  askCalls: number;
  background: BackgroundWork;
  attendance: Attendance;
}

export function initialState(sessionId: string): SessionState {
  const flags = { stopHookActive: false, copied: false };
  return { sessionId, time: 0, ...flags, askCalls: 0, background: NO_WORK, attendance: NO_EVIDENCE };
}

/** A copy in which every field exists, in one order. V8 is much quicker with objects of one shape. */
export function copyState(state: SessionState): SessionState {
  return {
    sessionId: state.sessionId,
    project: state.project,
    cwd: state.cwd,
    version: state.version,
    entrypoint: state.entrypoint,
    model: state.model,
    effort: state.effort,
    time: state.time,
    promptId: state.promptId,
    permissionMode: state.permissionMode,
    agentType: state.agentType,
    stopHookActive: state.stopHookActive,
    copied: state.copied,
    askCalls: state.askCalls,
    background: state.background,
    attendance: state.attendance,
  };
}

/** Updates the state from the fields that any record may have. */
export function observe(state: SessionState, record: Fields): void {
  const version = asText(record.version);
  // Another release means another process, and background work ends with its process.
  if (version && state.version && version !== state.version) state.background = NO_WORK;
  state.version = version ?? state.version;
  state.entrypoint = asText(record.entrypoint) ?? state.entrypoint;
  state.cwd = asText(record.cwd) ?? state.cwd;
  state.project ??= state.cwd;
  state.sessionId = asText(record.sessionId) ?? state.sessionId;
  state.promptId = asText(record.promptId) ?? state.promptId;
  state.permissionMode = asText(record.permissionMode) ?? state.permissionMode;
  state.agentType = asText(record.agentSetting) ?? state.agentType;

  // A record with a missing or impossible time takes the last plausible one, if there is one.
  const time = timeOf(record);
  if (time !== undefined && (isPlausibleTime(time) || !isPlausibleTime(state.time))) state.time = time;
}

/** Updates the state from the fields that only the assistant's records have. */
export function observeModel(state: SessionState, record: Fields): void {
  const model = asText(record.requestedModel) ?? asText(asFields(record.message).model);
  if (model === '<synthetic>') return;
  state.model = model;
  state.effort = asText(record.effort);
  state.copied = record.forkedFrom !== undefined || (record.requestSessionId ?? record.sessionId) !== record.sessionId;
}

/** The facts that stops and prompts share, for a record that was just observed. */
export function describe(state: SessionState, record: Fields, endOffset: number): Found {
  return {
    id: asText(record.uuid) ?? '',
    sessionId: state.sessionId,
    time: state.time,
    project: state.project ?? '',
    model: state.model ?? null,
    version: state.version ?? null,
    headless: isProgramEntrypoint(state.entrypoint),
    copied: state.copied || record.forkedFrom !== undefined,
    endOffset,
  };
}

export function contextOf(state: SessionState, record: Fields): StopContext {
  return {
    cwd: state.cwd ?? '',
    gitBranch: asText(record.gitBranch),
    entrypoint: state.entrypoint,
    promptId: state.promptId,
    permissionMode: state.permissionMode,
    agentType: state.agentType,
    effort: state.effort,
    backgroundTasks: state.background.tasks,
    sessionCrons: state.background.crons,
  };
}
