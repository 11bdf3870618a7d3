import { setTimeout as sleep } from 'node:timers/promises';
import { InputError, OperationError } from '../../base/errors.ts';
import type { HostFiles } from '../files.ts';
import { isLinkedManifest, isRestarted, otherManifests, staticPodAt, type StaticPod } from '../static-pod.ts';
import { electionOf } from './election-log.ts';
import { healthUrls } from './endpoints.ts';
import { observe, type Observation } from './observe.ts';
import { PodLog } from './pod-log.ts';
import { PodMonitor } from './pod-monitor.ts';

const DEFAULT_TIMEOUT_MS = 120_000;
const DEFAULT_SETTLE_MS = 15_000;
const POLL_MS = 250;
/** The kubelet sees an edit behind a symbolic link only when it polls its folder, every 20 seconds. This allows for delay. */
const KUBELET_POLL_MS = 25_000;

export interface GateOptions {
  /** How long a pod has to become healthy. Default: two minutes. */
  timeoutMs?: number;
  /** How long one process must then stay healthy. Default: 15 seconds. */
  settleMs?: number;
  signal?: AbortSignal;
  onProgress?: (message: string) => void;
}

export interface WaitOptions extends GateOptions {
  /** The manifest is an old one that is put back. */
  isRestoring?: boolean;
  /** The process that answers now may be the right one, as when the kubelet never acted on a change that is undone. */
  acceptsOldProcess?: boolean;
  /** Waits through crashes, as of a pod that starts before its API server is back. */
  toleratesCrashes?: boolean;
}

/** Waits until the manifest's pod is healthy and stays so, or throws an error that says why it is not. */
export type HealthGate = (options: WaitOptions) => Promise<void>;

/** Call it before `next` is written to `manifest`: it notes what runs now, to tell the new pod from it afterwards. */
export async function prepareGate(host: HostFiles, manifest: string, next: StaticPod): Promise<HealthGate> {
  const running = staticPodAt(host, manifest);
  const oldLease = running && electionOf(host, manifest, running)?.lease;
  const old = await observe(next);
  const wasHealthy = (await observeManifest(host, manifest))?.isHealthy ?? false;
  const log = new PodLog(host, manifest, next);

  return async (options) => {
    const restarts = isRestarted(running, next) && !options.acceptsOldProcess;
    const election = electionOf(host, manifest, next);
    const monitor = new PodMonitor(next, log, {
      election,
      replaces: restarts ? old : undefined,
      wasHealthy,
      movesLease: restarts && !options.isRestoring && running !== undefined && election?.lease !== oldLease,
    });
    // Until the kubelet polls, a process that comes up may belong to a failing pod of the previous manifest.
    const mayRestartItself = !wasHealthy || options.isRestoring;
    const isUnseen = isRestarted(running, next) && isLinkedManifest(host, manifest);
    const minimumMs = mayRestartItself && isUnseen ? KUBELET_POLL_MS : 0;
    const { name } = next.container;
    const subject = restarts && !options.isRestoring ? `the new ${name}` : name;
    options.onProgress?.(`Waiting for ${subject} at ${healthUrls(next).join(', ')}`);
    await awaitHealthy(monitor, subject, minimumMs, options);
    refuseSharedAddress(host, manifest, next);
    options.onProgress?.(`${name} is healthy${monitor.role ? `, and ${monitor.role}` : ''}`);
  };
}

/** What answers for the manifest now. Undefined when it is no pod, or does not say where it reports its health. */
export async function observeManifest(
  host: HostFiles,
  manifest: string,
): Promise<(Observation & { isHealthy: boolean }) | undefined> {
  const pod = staticPodAt(host, manifest);
  if (pod === undefined || addressesOf(pod).length === 0) return undefined;
  const seen = await observe(pod, electionOf(host, manifest, pod)?.delayCacheUntilActive);
  return { ...seen, isHealthy: seen.problem === undefined };
}

/** Refuses a pod whose probes another pod could answer. Throws too if it does not say where they are. */
export function refuseSharedAddress(host: HostFiles, manifest: string, pod: StaticPod): void {
  const own = healthUrls(pod).map((url) => url.host);
  for (const { file, staticPod } of otherManifests(host, manifest)) {
    const shared = addressesOf(staticPod).find((address) => own.includes(address));
    if (shared === undefined) continue;
    throw new OperationError(`the pod of ${host.nameOf(file)} serves at ${shared} too, and may take that port`, {
      hint: 'Move that file out of the manifests folder, or give its pod another port.',
    });
  }
}

function addressesOf(pod: StaticPod): string[] {
  try {
    return healthUrls(pod).map((url) => url.host);
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}

async function awaitHealthy(
  monitor: PodMonitor,
  subject: string,
  minimumMs: number,
  { timeoutMs = DEFAULT_TIMEOUT_MS, settleMs = DEFAULT_SETTLE_MS, signal, toleratesCrashes }: WaitOptions,
): Promise<void> {
  const startedAt = performance.now();
  let healthySince: number | undefined;
  let wasHealthy = false;
  const failure = (verdict: string): Error => {
    const lines = monitor.lastLines.map((line) => `  ${line}`);
    return new Error([`${subject} ${verdict}`, ...(lines.length > 0 ? ['Its log ends:', ...lines] : [])].join('\n'));
  };
  for (;;) {
    const { problem, fatal } = await monitor.poll();
    const now = performance.now();
    if (fatal !== undefined && !toleratesCrashes) {
      // A process closes its port before it logs why it exits.
      await sleep(POLL_MS, undefined, { signal });
      await monitor.poll();
      throw failure(`was not healthy: ${fatal}`);
    }
    if (problem === undefined) {
      healthySince ??= now;
      wasHealthy = true;
      // A pod that became healthy in time may finish settling after the timeout.
      if (now - healthySince >= settleMs && now - startedAt >= minimumMs) return;
    } else if (now - startedAt >= timeoutMs) {
      throw failure(
        `${wasHealthy ? 'did not stay healthy' : `was not healthy within ${timeoutMs / 1000}s`}: ${problem}`,
      );
    } else healthySince = undefined;
    await sleep(POLL_MS, undefined, { signal });
  }
}
