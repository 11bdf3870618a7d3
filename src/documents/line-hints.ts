const LINE_HINTS: [RegExp, string][] = [
  [/^ *\t/, 'Indent with spaces, not tabs.'],
  [/\u00A0/, 'The line has a no-break space (U+00A0), as text copied from a web page may. Type a plain space.'],
  [/^\s*```/, 'Remove the Markdown fence around the YAML.'],
  [/^\s*\/\//, 'Remove the comment: in YAML one starts with "#", and JSON has none.'],
];

/** What to do about a line that is not YAML, if it shows one of the usual causes. */
export function hintForLine(line: string): string | undefined {
  return LINE_HINTS.find(([cause]) => cause.test(line))?.[1];
}
