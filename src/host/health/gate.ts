import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { InputError } from '../../base/errors.ts';
import { sourceOf } from '../../documents/source.ts';
import { readText, type HostFiles } from '../files.ts';
import { parseStaticPod, tryStaticPod, type StaticPod } from '../static-pod.ts';
import type { Stage } from '../transaction/change.ts';
import { healthUrls } from './endpoints.ts';
import { isOtherProcess, observe, type Observation } from './observe.ts';
import { lastLogLines } from './pod-log.ts';

const DEFAULT_TIMEOUT_MS = 120_000;
const DEFAULT_SETTLE_MS = 15_000;
const POLL_MS = 250;

export interface GateOptions {
  /** How long a pod has to become healthy. Default: two minutes. */
  timeoutMs?: number;
  /** How long one process must then stay healthy. Default: 15 seconds. */
  settleMs?: number;
  signal?: AbortSignal;
  onProgress?: (message: string) => void;
}

/**
 * Notes which process answers before a stage is written. The function that it gives waits, once the stage is
 * written, for another to be healthy and stay so. Undefined when the stage has no gate or removes its pod.
 */
export async function armGate(
  host: HostFiles,
  { gate, files }: Stage,
  options: GateOptions,
): Promise<(() => Promise<void>) | undefined> {
  if (gate === undefined) return undefined;
  const edit = files.find((file) => file.path === gate);
  const next = edit ? edit.after : host.read(gate);
  if (next === undefined) return undefined;
  const pod = parseStaticPod(sourceOf(host.nameOf(gate), next.bytes));
  // The kubelet restarts a pod when its content changes, not its comments or layout.
  const restarts = !isDeepStrictEqual(tryStaticPod(() => readText(host, gate))?.pod, pod.pod);
  const old = await observe(pod);
  return () => awaitHealthy(host, pod, restarts ? old : undefined, options);
}

export async function isHealthyNow(host: HostFiles, manifest: string): Promise<boolean> {
  const pod = tryStaticPod(() => readText(host, manifest));
  try {
    return pod !== undefined && (await observe(pod)).problem === undefined;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** Waits for a restored manifest's pod. Any process counts, since the kubelet may never have stopped the old one. */
export async function awaitRestored(host: HostFiles, manifest: string, options: GateOptions): Promise<void> {
  const source = readText(host, manifest);
  if (source) await awaitHealthy(host, parseStaticPod(source), undefined, options);
}

async function awaitHealthy(
  host: HostFiles,
  pod: StaticPod,
  replaced: Observation | undefined,
  { timeoutMs = DEFAULT_TIMEOUT_MS, settleMs = DEFAULT_SETTLE_MS, signal, onProgress }: GateOptions,
): Promise<void> {
  const urls = healthUrls(pod);
  const name = `${replaced ? 'the new ' : ''}${pod.container.name}`;
  const [startedAt, deadline] = [Date.now(), performance.now() + timeoutMs];
  onProgress?.(`Waiting for ${name} at ${urls.map(({ href }) => href).join(', ')}`);

  let old = replaced;
  let run: { first: Observation; since: number } | undefined;
  let wasHealthy = false;
  for (;;) {
    const seen = await observe(pod);
    const now = performance.now();
    if (old && (seen.down || isOtherProcess(old, seen))) old = undefined;
    const problem = seen.problem ?? (old && 'the old process still answers, so the kubelet has not replaced it');
    const restarted = run !== undefined && isOtherProcess(run.first, seen);
    if (problem !== undefined || restarted) run = undefined;
    else run ??= { first: seen, since: now };

    if (run && now - run.since >= settleMs) return onProgress?.(`${pod.container.name} is healthy`);
    // A run that began in time may finish after the deadline.
    if (run === undefined && now >= deadline) {
      const verdict = wasHealthy ? 'did not stay healthy' : `was not healthy within ${timeoutMs / 1000}s`;
      const log = old ? [] : await lastLogLines(host, pod, startedAt).catch(() => []);
      const lines = log.length > 0 ? ['Its log ends:', ...log.map((line) => `  ${line}`)] : [];
      throw new Error([`${name} ${verdict}: ${problem ?? 'it keeps restarting'}`, ...lines].join('\n'));
    }
    wasHealthy ||= run !== undefined;
    await sleep(POLL_MS, undefined, { signal });
  }
}
