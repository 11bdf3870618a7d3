import { spawnSync } from 'node:child_process';
import { devNull } from 'node:os';
import path from 'node:path';

export const STOWAGE = path.resolve('dist/stowage.js');

/** With no cluster, and no extra certificates: Node reads those at every start, which would flatter a ratio to its start-up. */
export const ENVIRONMENT = { ...process.env, KUBECONFIG: devNull, NODE_EXTRA_CA_CERTS: undefined };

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

/** Runs Node with these arguments to its end. Its standard error is shown only if it fails. */
export function measure(args: string[], allowedStatus = 0) {
  const started = performance.now();
  const child = spawnSync(
    process.execPath,
    [`--import=data:text/javascript,${encodeURIComponent(REPORTER)}`, ...args],
    {
      stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
      env: ENVIRONMENT,
      maxBuffer: 2 ** 31,
    },
  );
  const wallMs = performance.now() - started;
  if (child.status !== 0 && child.status !== allowedStatus)
    throw new Error(`node ${args.join(' ')} ended with ${child.status ?? child.signal}:\n${String(child.stderr)}`);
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

/** Takes each measurement `runs` times, by turns so that a machine's drift weighs on all alike. Gives the median of each. */
export function medians<Takes extends (() => any)[]>(runs: number, by: (result: any) => number, ...takes: Takes) {
  const rounds = Array.from({ length: runs }, () => takes.map((take) => take()));
  const middle = takes.map((_, i) => rounds.map((round) => round[i]).sort((a, b) => by(a) - by(b))[runs >> 1]);
  return middle as { [I in keyof Takes]: ReturnType<Takes[I]> };
}

export const seconds = (ms: number) => `${(ms / 1000).toFixed(2)} s`;

/** What reading a file costs at the very least. */
export function measureBareParse(file: string) {
  return measure(['--eval', `JSON.parse(require('node:fs').readFileSync(${JSON.stringify(file)}, 'utf8'))`]);
}
