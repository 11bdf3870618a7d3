import { expect } from 'vitest';
import { runInProcess } from './cli.ts';

interface Verdict {
  /** Whether the real program accepted the file. */
  valid: boolean;
  /** Its message if it did not. The wording is not compared. */
  error?: string;
  /** Whether the file has a setting without effect, of which `check` must warn. */
  warns?: boolean;
}

/** `check` must report an error exactly when the real program refused the file. */
export async function expectVerdict(args: string[], { valid, error, warns }: Verdict) {
  const { code, stdout, stderr } = await runInProcess(['check', ...args, '-o', 'json']);
  expect(code, `exit status of check: ${stderr}`).toBeLessThanOrEqual(1);
  const { findings } = JSON.parse(stdout);
  const errors = findings.filter(({ severity }) => severity === 'error');
  if (valid) expect(errors, 'errors in a file that the real program accepts').toEqual([]);
  else expect(errors, `the real program says: ${error}`).not.toEqual([]);
  expect(code, 'exit status of check').toBe(valid ? 0 : 1);
  for (const { rule, message, line } of errors) {
    expect(rule, "an error's rule").toBeTruthy();
    expect(message, "an error's message").toBeTruthy();
    expect(line, "an error's line").toBeGreaterThanOrEqual(1);
  }
  if (valid && warns) {
    const severities = findings.map(({ severity }) => severity);
    expect(severities, 'a setting has no effect').toContain('warning');
  }
}

/** Compares all but zero values, which Go prints or omits according to its struct tags. */
export function expectSameConfig(actual: unknown, expected: unknown) {
  expect(withoutZeroValues(actual)).toStrictEqual(withoutZeroValues(expected));
}

function withoutZeroValues(value: unknown): unknown {
  if (Array.isArray(value)) return value.length > 0 ? value.map(withoutZeroValues) : undefined;
  if (typeof value !== 'object' || value === null) return value || undefined;
  const entries = Object.entries(value)
    .map(([key, item]) => [key, withoutZeroValues(item)])
    .filter(([, item]) => item !== undefined);
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

/** The first sentence of a FailedScheduling message, which counts the nodes that each reason ruled out. */
export function filterReasons(message?: string | null) {
  return message?.split(/\.( |$)/)[0];
}
