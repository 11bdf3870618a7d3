import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { devNull, tmpdir } from 'node:os';
import path from 'node:path';
import { onTestFinished } from 'vitest';

export const BIN = path.resolve(import.meta.dirname, '../../dist/stowage.js');

interface RunOptions {
  input?: string | Buffer;
  cwd?: string;
  env?: Record<string, string>;
}

/** Runs the built CLI, cut off from the developer's own cluster. Rejects if it prints a stack trace. */
export function stowage(args: string[], { input, cwd, env }: RunOptions = {}) {
  return new Promise<{ code: number; stdout: string; stderr: string }>((resolve, reject) => {
    const isolated = { ...process.env, KUBECONFIG: devNull, KUBERNETES_SERVICE_HOST: undefined, NO_COLOR: '1', ...env };
    const options = { cwd, env: isolated, maxBuffer: 1 << 28 };
    const child = execFile(process.execPath, [BIN, ...args], options, (error, stdout, stderr) => {
      if (error?.signal || /\n\s+at .+:\d+:\d+/.test(stderr)) reject(new Error(`stowage crashed:\n${stderr}`));
      else resolve({ code: Number(error?.code ?? 0), stdout, stderr });
    });
    // The command may exit before it has read its input.
    child.stdin?.on('error', () => {}).end(input);
  });
}

/** A folder holding `files`, removed when the current test ends. */
export function tempFolder(files: Record<string, string | Buffer> = {}) {
  const folder = mkdtempSync(path.join(tmpdir(), 'stowage-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), content);
  }
  return folder;
}
