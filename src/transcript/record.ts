import { isObject, type JsonObject } from '../shared/json';

/** A JSON object from a transcript. Any field may be missing or of the wrong type, so all are read through these. */
export type Fields = JsonObject;

const NO_FIELDS: Fields = Object.freeze({});

export function asFields(value: unknown): Fields {
  return isObject(value) ? value : NO_FIELDS;
}

/** Lone surrogates are replaced, since neither SQLite nor UTF-8 can hold them. */
export function asText(value: unknown): string | undefined {
  return typeof value === 'string' ? value.toWellFormed() : undefined;
}

export function asNumber(value: unknown): number | undefined {
  return typeof value === 'number' ? value : undefined;
}

export function asList(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

/** Content is either a string or a list of blocks. */
export function asBlocks(content: unknown): Fields[] {
  return typeof content === 'string' ? [{ type: 'text', text: content }] : asList(content).filter(isObject);
}

export function blocksOf(record: Fields): Fields[] {
  return asBlocks(asFields(record.message).content);
}

export function textOf(blocks: Fields[]): string {
  return blocks
    .filter((block) => block.type === 'text')
    .map((block) => asText(block.text) ?? '')
    .join('\n');
}

export function timeOf(record: Fields): number | undefined {
  const time = Date.parse(asText(record.timestamp) ?? '');
  return Number.isNaN(time) ? undefined : time;
}

/** The text between `<name>` and `</name>`. */
export function tagged(text: string, name: string): string | undefined {
  const start = text.indexOf(`<${name}>`);
  const end = start < 0 ? -1 : text.indexOf(`</${name}>`, start);
  return end < 0 ? undefined : text.slice(start + name.length + 2, end);
}
