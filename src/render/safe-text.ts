import { stripVTControlCharacters } from 'node:util';

/** Control characters other than tab and newline, and the marks that reorder text. */
const UNSAFE = /[^\P{Cc}\t\n]|[\u202a-\u202e\u2066-\u2069]/gu;

/** Text from a transcript or a hook, with nothing left in it that a terminal would act on. */
export function safeText(text: string): string {
  return stripVTControlCharacters(text).replace(UNSAFE, '');
}

/** `safeText` on one line. */
export function safeLine(text: string): string {
  return safeText(text).replace(/\s+/g, ' ').trim();
}

/** JSON with the same value. `JSON.stringify` alone lets the 8-bit control characters through. */
export function safeJson(json: string): string {
  return json.replace(UNSAFE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
