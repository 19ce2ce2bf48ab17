import { type Phrases, readReply, readStop, type StopReading } from '../classify';
import type { Batch, CopyRow, PromptRow, StopRow } from '../store/history-writer';
import type { Found, FoundPrompt, FoundStop } from '../transcript/found';
import { isEmptyTrace } from '../transcript/live-trace';
import type { Chunk } from '../transcript/read-transcript';

/** Reads the endings and replies of a stretch, and lays it all out as rows. */
export function toBatch({ stops, prompts, anchors, damage }: Chunk, phrases: Phrases): Batch {
  const readings = new Map<string | undefined, StopReading>();
  const stopRows = stops.map((stop) => {
    const reading = readStop(stop.message);
    readings.set(stop.id, reading);
    return toStopRow(stop, reading);
  });
  const promptRows = prompts.map((prompt) => toPromptRow(prompt, readings.get(prompt.anchor.stopId) ?? null, phrases));
  return { stops: stopRows, prompts: promptRows, anchors: JSON.stringify(anchors), damage };
}

function toStopRow(stop: FoundStop, { ending }: StopReading): StopRow {
  const { trace } = stop;
  const sentBack = trace.blocks.length > 0 && !trace.overridden && !trace.halted;
  return [
    toCopyRow(stop),
    [ending, Number(stop.stopHookActive), Number(sentBack)],
    [JSON.stringify(stop.context), isEmptyTrace(trace) ? null : JSON.stringify(trace), stop.message],
  ];
}

function toPromptRow(prompt: FoundPrompt, stop: StopReading | null, phrases: Phrases): PromptRow {
  const { follows, stopId = null, looseParent = null } = prompt.anchor;
  const { kind, confidence } = readReply(prompt.text, stop, phrases);
  return [toCopyRow(prompt), [follows, stopId, looseParent, kind, confidence], [prompt.text]];
}

function toCopyRow({ id, sessionId, time, project, model, version, headless, copied, endOffset }: Found): CopyRow {
  return [id, sessionId, time, project, model, version, Number(headless), Number(copied), endOffset];
}
