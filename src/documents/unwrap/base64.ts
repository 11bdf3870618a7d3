// A Secret, a ConfigMap's binaryData and a file of cloud-init or Cluster API may hold a config in base64.

const MAY_ENCODE = /\bSecret\b|\bbinaryData\b|\b(?:base|b)64\b/;
/** With its further lines. No config is shorter. */
const RUN = /(?<![A-Za-z\d+/])[A-Za-z\d+/]{32,}(?:\s+[A-Za-z\d+/]+)*/g;

/** What the base64 in a file's text says, to search for markers in. */
export function decodedRuns(text: string): string {
  return MAY_ENCODE.test(text) ? Array.from(text.matchAll(RUN), ([run]) => decode(run)).join('\n') : '';
}

/** Undefined unless the whole string is base64. */
export function decodedString(text: string): string | undefined {
  return /^[A-Za-z\d+/]{32}[A-Za-z\d+/=\s]*$/.test(text) ? decode(text) : undefined;
}

function decode(text: string): string {
  return Buffer.from(text, 'base64').toString();
}
