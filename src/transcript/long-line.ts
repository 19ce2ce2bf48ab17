/** Bounds the nesting too, and with it the memory that one line can take. */
const MAX_CONTAINERS = 1_000_000;
const QUOTE = 0x22;
const BACKSLASH = 0x5c;
const OPEN_BRACE = 0x7b;
const OPEN_BRACKET = 0x5b;
const BASE64_KEY = /"(?:data|base64)":$/;
const MIN_BASE64_BYTES = 16 * 1024;

/**
 * The text of a long line without the bytes of its pictures and documents, which nothing here looks at.
 * Gives nothing for a line of so many arrays and objects that parsing it could use up the memory.
 */
export function slimLongLine(bytes: Buffer): string | undefined {
  let text = '';
  let keptUpTo = 0;
  let containers = 0;
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at];
    if ((byte === OPEN_BRACE || byte === OPEN_BRACKET) && ++containers > MAX_CONTAINERS) return undefined;
    if (byte !== QUOTE) continue;

    const close = closingQuote(bytes, at);
    if (close - at > MIN_BASE64_BYTES && BASE64_KEY.test(bytes.toString('latin1', Math.max(0, at - 9), at))) {
      text += bytes.toString('utf8', keptUpTo, at + 1);
      keptUpTo = close;
    }
    at = close;
  }
  return text + bytes.toString('utf8', keptUpTo);
}

function closingQuote(bytes: Buffer, open: number): number {
  for (let at = bytes.indexOf(QUOTE, open + 1); at >= 0; at = bytes.indexOf(QUOTE, at + 1)) {
    let backslashes = 0;
    while (bytes[at - backslashes - 1] === BACKSLASH) backslashes++;
    if (backslashes % 2 === 0) return at;
  }
  return bytes.length;
}
