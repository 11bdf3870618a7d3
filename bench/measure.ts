import { spawnSync } from 'node:child_process';
import { devNull } from 'node:os';
import path from 'node:path';

export const STOWAGE = path.resolve('dist/stowage.js');

/** Has the child report its own use of the machine on descriptor 3 as it exits. */
const REPORTER = `import { writeSync } from 'node:fs'; process.on('exit', () => writeSync(3, JSON.stringify(process.resourceUsage())));`;

/** One line of the benchmark's table. */
export interface Row {
  work: string;
  kind: 'simulated' | 'live' | 'offline';
  result: string;
  /** What it is compared with, and the ratio. */
  against?: string;
}

export interface Suite {
  name: string;
  run(): Row[] | Promise<Row[]>;
}

/** Runs Node with these arguments to its end. */
export function measure(args: string[]) {
  const started = performance.now();
  const child = spawnSync(
    process.execPath,
    [`--import=data:text/javascript,${encodeURIComponent(REPORTER)}`, ...args],
    {
      stdio: ['ignore', 'pipe', 'inherit', 'pipe'],
      env: { ...process.env, KUBECONFIG: devNull },
      maxBuffer: 2 ** 31,
    },
  );
  const wallMs = performance.now() - started;
  if (child.status !== 0) throw new Error(`node ${args.join(' ')} ended with ${child.status ?? child.signal}`);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(String(child.output[3]));
  return { stdout: String(child.stdout), wallMs, cpuMs: (userCPUTime + systemCPUTime) / 1000, peakMiB: maxRSS / 1024 };
}

/** The JSON of `stowage simulate --timings`, and the process's own figures. */
export function measureSimulation(args: string[]) {
  const { stdout, ...usage } = measure([
    STOWAGE,
    'simulate',
    ...args,
    '--kube-version=1.34',
    '--timings',
    '--output=json',
  ]);
  return { ...JSON.parse(stdout), ...usage };
}

export function medianOf(runs: number, take: () => number) {
  return Array.from({ length: runs }, take).sort((a, b) => a - b)[runs >> 1]!;
}

/** What reading a file costs at the very least. */
export function measureBareParse(file: string) {
  return measure(['--eval', `JSON.parse(require('node:fs').readFileSync(${JSON.stringify(file)}, 'utf8'))`]);
}
