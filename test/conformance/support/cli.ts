// Runs the command line inside the test's process, since starting a process takes far longer than most cases.
import path from 'node:path';
import { expect, vi } from 'vitest';
import { COMMANDS } from '../../../src/cli/commands.ts';
import { runCommands } from '../../../src/cli/run-commands.ts';
import { tempFolder } from '../../support/cli.ts';
import type { RecordedCase } from './cases.ts';

/** Writes the files to a folder that lasts for the current test. Returns a function that gives a file's path. */
export function writeFiles(files: RecordedCase['files']) {
  const folder = tempFolder(files);
  return (name: string) => path.join(folder, name);
}

/** Takes over the process's arguments, output and exit status, so only one call may run at a time. */
export async function runInProcess(args: string[]) {
  const { argv, exitCode } = process;
  const errorListeners = process.stdout.listeners('error');
  const output = { stdout: '', stderr: '' };
  const spies = (['stdout', 'stderr'] as const).map((stream) =>
    vi.spyOn(process[stream], 'write').mockImplementation((text) => {
      output[stream] += String(text);
      return true;
    }),
  );
  process.argv = [process.execPath, 'stowage', ...args];
  process.exitCode = 0;
  try {
    await runCommands(COMMANDS);
    expect(output.stderr, 'a stack trace was printed').not.toMatch(/\n\s+at .+:\d+:\d+/);
    return { code: process.exitCode, ...output };
  } finally {
    Object.assign(process, { argv, exitCode });
    for (const spy of spies) spy.mockRestore();
    for (const listener of process.stdout.listeners('error')) {
      if (!errorListeners.includes(listener)) process.stdout.off('error', listener);
    }
  }
}

/** The JSON output of a command that must succeed. */
export async function jsonOutputOf(args: string[], run = runInProcess) {
  const { code, stdout, stderr } = await run([...args, '-o', 'json']);
  expect(code, `exit status of ${args[0]}: ${stderr || stdout.slice(0, 1000)}`).toBe(0);
  return JSON.parse(stdout);
}
