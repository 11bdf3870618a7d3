import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';

/** The release that tests run unless they ask for another. */
export const RELEASE = '1.34';

export const CACHE = path.resolve(
  process.env.STOWAGE_TEST_CACHE || path.join(import.meta.dirname, '../../.cache/programs'),
);
const INSTALLERS = ['micromamba', 'conda'];
const INSTALL_LIMIT_MS = 600_000;

/** conda-forge packages that are installed together, in one folder of the cache. */
interface Bundle {
  folder: string;
  packages: string[];
}

/** Programs whose conda-forge package has another name. */
const PACKAGES: Record<string, string> = { helm: 'kubernetes-helm', promtool: 'prometheus' };

export class MissingProgramError extends Error {}

const known = new Map<string, string | MissingProgramError>();

/**
 * The path of a real program: from KUBEBUILDER_ASSETS or PATH, else from the cache, installed there if need be.
 * `release` holds for Kubernetes' own programs; kubectl comes in the default release only.
 */
export function program(name: string, release = RELEASE): string {
  const key = `${name} ${release}`;
  const result = known.get(key) ?? locate(name, release);
  known.set(key, result);
  if (result instanceof Error) throw result;
  return result;
}

function locate(name: string, release: string) {
  const given = candidates(name).find((file) => !name.startsWith('kube') || releaseOf(file) === release);
  if (given) return given;

  const bundle = bundleOf(name, release);
  const cached = path.join(CACHE, bundle.folder, 'bin', name);
  const failure = existsSync(cached) ? undefined : install(bundle);
  if (existsSync(cached)) return cached;
  return new MissingProgramError(
    `${name.startsWith('kube') ? `${name} ${release}` : name} is missing: ${failure ?? `${cached} does not exist`}. ` +
      `Put it on PATH or in the folder that KUBEBUILDER_ASSETS names, or install micromamba, ` +
      `with which the tests get ${bundle.packages.join(' ')} from conda-forge.`,
  );
}

function candidates(name: string) {
  return [process.env.KUBEBUILDER_ASSETS ?? '', ...(process.env.PATH ?? '').split(path.delimiter)]
    .filter(Boolean)
    .map((folder) => path.resolve(folder, name))
    .filter((file) => existsSync(file));
}

function releaseOf(file: string) {
  const args = { kubectl: ['version', '--client'], kubeadm: ['version'] }[path.basename(file)] ?? ['--version'];
  return /v(\d+\.\d+)\./.exec(spawnSync(file, args, { encoding: 'utf8' }).stdout ?? '')?.[1];
}

function bundleOf(name: string, release: string): Bundle {
  if (name !== 'etcd' && !name.startsWith('kube')) {
    const source = PACKAGES[name] ?? name;
    return { folder: source, packages: [source] };
  }
  const packages = [`kubernetes-server=${release}`, `kubernetes-node=${release}`];
  if (release === RELEASE) packages.push(`kubernetes-client=${release}`, 'etcd');
  return { folder: release, packages };
}

/** Gives the reason when it fails. The folder appears by a rename, so no test sees half of it. */
function install({ folder, packages }: Bundle): string | undefined {
  const [installer] = INSTALLERS.flatMap(candidates);
  if (!installer) return `neither ${INSTALLERS.join(' nor ')} is on PATH`;
  const target = path.join(CACHE, folder);
  const staging = `${target}.partial`;
  try {
    withLock(path.join(CACHE, '.lock'), () => {
      if (existsSync(target)) return;
      process.stderr.write(`Installing ${packages.join(' ')} into ${target}\n`);
      rmSync(staging, { recursive: true, force: true });
      const args = ['create', '--yes', '--quiet', '--prefix', staging, '--override-channels', '-c', 'conda-forge'];
      execFileSync(installer, [...args, ...packages], { stdio: 'pipe', timeout: INSTALL_LIMIT_MS });
      renameSync(staging, target);
    });
    return undefined;
  } catch (error) {
    return `it could not be installed (${(error as Error).message.trim()})`;
  }
}

/** Test files run in parallel processes; one installs while the others wait. */
function withLock(file: string, work: () => void) {
  mkdirSync(path.dirname(file), { recursive: true });
  for (;;) {
    try {
      writeFileSync(file, String(process.pid), { flag: 'wx' });
      break;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
      if (isAbandoned(file)) rmSync(file, { force: true });
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 100 + Math.random() * 400);
    }
  }
  try {
    work();
  } finally {
    rmSync(file, { force: true });
  }
}

function isAbandoned(lock: string) {
  try {
    if (Date.now() - statSync(lock).mtimeMs > 2 * INSTALL_LIMIT_MS) return true;
    process.kill(Number(readFileSync(lock, 'utf8')) || process.pid, 0);
    return false;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ESRCH';
  }
}
