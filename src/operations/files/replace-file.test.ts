import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { pipeline } from 'node:stream/promises';
import { expect, it, onTestFinished, vi } from 'vitest';
import { tempFolder } from '../../../test/support/cli.ts';
import { replaceFile } from './replace-file.ts';

it('leaves only the old file when a signal ends the process amid a write', async () => {
  const folder = tempFolder({ 'cluster.json': 'old' });
  const file = path.join(folder, 'cluster.json');
  const atDeath: unknown[] = [];
  const kill = vi.spyOn(process, 'kill').mockImplementation((pid, signal) => {
    atDeath.push(pid, signal, readdirSync(folder), process.listenerCount('SIGHUP'));
    return true;
  });
  onTestFinished(() => kill.mockRestore());
  const writing = replaceFile(file, async (stream) => {
    await pipeline(['half'], stream);
    process.emit('SIGHUP', 'SIGHUP');
  });
  await expect(writing).rejects.toThrow('cannot write');
  expect(atDeath).toEqual([process.pid, 'SIGHUP', ['cluster.json'], 0]);
  expect(readFileSync(file, 'utf8')).toBe('old');
});
