import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync } from 'node:fs';
import path from 'node:path';
import { CACHE, MissingProgramError } from '../programs.ts';

const PACKAGES = ['containerd', 'runc', 'openssh-client', 'openssh-server', 'libwrap0', 'sudo'];

/** A folder of the cache with Debian's packages unpacked in it. Nothing is installed, and no service starts. */
export function debianPackages() {
  const target = path.join(CACHE, 'debian');
  if (existsSync(target)) return target;
  mkdirSync(CACHE, { recursive: true });
  const cwd = mkdtempSync(`${target}.partial-`);
  try {
    execFileSync('apt-get', ['download', ...PACKAGES], { cwd, stdio: 'pipe' });
    for (const file of readdirSync(cwd)) execFileSync('dpkg', ['-x', file, 'unpacked'], { cwd, stdio: 'pipe' });
    renameSync(path.join(cwd, 'unpacked'), target);
  } catch (error) {
    // Another test file may have got there first.
    if (existsSync(target)) return target;
    const why = (error as Error).message.trim();
    throw new MissingProgramError(`Debian's ${PACKAGES.join(', ')} are missing; run apt-get update first: ${why}`);
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
  return target;
}
