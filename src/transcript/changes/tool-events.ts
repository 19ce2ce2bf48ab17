import { posix } from 'node:path';
import { asFields, asList, asNumber, asText, type Fields } from '../record';
import type { Edit, EventData, NumberedLine, Replacement } from './types';

export interface ToolCall {
  name: string;
  input: Fields;
  cwd: string;
  started: number;
}

interface ToolResult {
  failed: boolean;
  text: string;
  /** A subagent's results often have none, and then only the call tells what was done. */
  details: Fields;
}

const WRITING_MCP_TOOL =
  /^mcp__.*__(?:edit|write|bash|(?:edit|write|create|move|replace|insert)_\w*(?:file|symbol|content)\w*)$/i;

/** What one finished tool call did to files, or saw of them. */
export function eventsOfCall(call: ToolCall, result: ToolResult): EventData[] {
  if (call.name === 'Bash') return eventsOfShell(call, result);
  if (result.failed || result.details.error) return [];
  if (call.name === 'Read') return eventsOfRead(result.details);
  if (WRITING_MCP_TOOL.test(call.name)) return [{ type: 'tool', name: call.name }];
  if (isSubagent(call.name) && !/^(?:Explore|Plan)$/.test(String(call.input.subagent_type)))
    return [{ type: 'tool', name: call.name }];
  const named = asText(call.input.file_path) ?? asText(call.input.notebook_path);
  const change = changeOf(call, result.details);
  if (!named || !change) return [];

  const path = posix.resolve(call.cwd, named);
  const { originalFile, originalFileContents, original_file } = result.details;
  // Older releases give an empty text for a file that they did not read.
  const before = asText(originalFile ?? originalFileContents ?? original_file) || undefined;
  const edit: Edit = { type: 'edit', path, before, change };
  return before ? [edit] : [{ type: 'lines', path, lines: linesBefore(result.details) }, edit];
}

export function isSubagent(tool: string): boolean {
  return tool === 'Agent' || tool === 'Task';
}

export function eventsOfRead(details: Fields): EventData[] {
  const file = asFields(details.file);
  const [path, text, first] = [asText(file.filePath), asText(file.content), asNumber(file.startLine)];
  if (!path || text === undefined || first === undefined) return [];
  const lines = text.split('\n');
  if (first <= 1 && lines.length === file.totalLines) return [{ type: 'file', path, text }];
  return [{ type: 'lines', path, lines: lines.map((line, index) => [Math.max(first, 1) + index, line]) }];
}

function eventsOfShell({ input, cwd, started }: ToolCall, { failed, text, details }: ToolResult): EventData[] {
  const command = asText(input.command);
  const wasRefused =
    failed && /^<tool_use_error>|^The user doesn't want|PreToolUse|^Permission|requires approval/.test(text);
  if (!command || wasRefused) return [];
  const unfinished = failed || Boolean(details.interrupted || details.backgroundTaskId || input.run_in_background);
  const printed = [details.stdout, details.stderr].flatMap((stream) => asText(stream) ?? []);
  const output = printed.length > 0 ? printed.join('\n') : text.replace(/^\(Bash completed with no output\)$/, '');
  return [{ type: 'shell', command, cwd, started, output, unfinished }];
}

/** Prefer the result to the call's input: the client adjusts quotes, and the person may amend an edit before accepting it. */
function changeOf({ name, input }: ToolCall, details: Fields): Edit['change'] | undefined {
  if (name === 'Write') {
    const text = asText(details.content) ?? asText(input.content);
    return text === undefined ? undefined : { text };
  }
  if (name === 'Edit') {
    const strings = {
      old_string: details.oldString ?? input.old_string,
      new_string: details.newString ?? input.new_string,
    };
    return { replacements: [toReplacement({ ...input, ...strings })] };
  }
  if (name === 'MultiEdit') return { replacements: asList(details.edits ?? input.edits).map(toReplacement) };
  if (name !== 'NotebookEdit') return undefined;
  const text = asText(details.updated_file);
  if (text) return { text };
  const [source = '', mode = 'replace'] = [asText(input.new_source), asText(input.edit_mode)];
  return { cell: { id: asText(input.cell_id), type: asText(input.cell_type), source, mode } };
}

function toReplacement(edit: unknown): Replacement {
  const { old_string, new_string, replace_all } = asFields(edit);
  return { from: asText(old_string) ?? '', to: asText(new_string) ?? '', everywhere: String(replace_all) === 'true' };
}

/** The old side of a result's patch, which is all that it shows of a large file. */
function linesBefore(details: Fields): NumberedLine[] {
  return asList(details.structuredPatch).flatMap((hunk) => {
    const { oldStart, lines } = asFields(hunk);
    return asList(lines)
      .map((line) => asText(line) ?? '')
      .filter((line) => /^[ -]/.test(line))
      .map((line, index): NumberedLine => [(asNumber(oldStart) ?? 1) + index, line.slice(1)]);
  });
}
