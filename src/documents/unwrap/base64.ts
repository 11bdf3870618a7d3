// A Secret, a ConfigMap's binaryData and a file of cloud-init or Cluster API may hold a config in base64.

const MAY_ENCODE = /\bSecret\b|\bbinaryData\b|\b(?:base|b)64\b/;
/** No config is shorter. A longer run is taken in pieces, as an open-ended count overflows the stack on megabytes. */
const PIECE = /[A-Za-z\d+/]{32,4096}/g;

/** What the base64 in a file's text says, to search for markers in. */
export function decodedRuns(text: string): string {
  if (!MAY_ENCODE.test(text)) return '';
  let [decoded, end] = ['', 0];
  for (const { 0: piece, index } of text.matchAll(PIECE)) {
    const isContinued = text.slice(end, index).trim() === '';
    decoded += (isContinued ? '' : '\n') + decode(piece);
    end = index + piece.length;
  }
  return decoded;
}

/** Undefined unless the whole string is base64. */
export function decodedString(text: string): string | undefined {
  return /^[A-Za-z\d+/]{32}/.test(text) && !/[^A-Za-z\d+/=\s]/.test(text) ? decode(text) : undefined;
}

function decode(text: string): string {
  return Buffer.from(text, 'base64').toString();
}
