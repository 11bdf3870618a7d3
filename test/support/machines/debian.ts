import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync } from 'node:fs';
import path from 'node:path';
import { CACHE, MissingProgramError } from '../programs.ts';

const FOR_HOSTS = ['containerd', 'runc', 'openssh-client', 'openssh-server', 'libwrap0', 'sudo'];

/** A folder of the cache with Debian's packages unpacked in it. Nothing is installed, and no service starts. */
export function debianPackages(folder = 'debian', packages = FOR_HOSTS) {
  const target = path.join(CACHE, folder);
  if (existsSync(target)) return target;
  mkdirSync(CACHE, { recursive: true });
  const cwd = mkdtempSync(`${target}.partial-`);
  try {
    execFileSync('apt-get', ['download', ...packages], { cwd, stdio: 'pipe' });
    for (const file of readdirSync(cwd)) execFileSync('dpkg', ['-x', file, 'unpacked'], { cwd, stdio: 'pipe' });
    renameSync(path.join(cwd, 'unpacked'), target);
  } catch (error) {
    // Another test file may have got there first.
    if (existsSync(target)) return target;
    const why = (error as Error).message.trim();
    throw new MissingProgramError(`Debian's ${packages.join(', ')} are missing; run apt-get update first: ${why}`);
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
  return target;
}
