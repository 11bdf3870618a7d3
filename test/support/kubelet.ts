import { setTimeout as sleep } from 'node:timers/promises';
import type { Api } from './api.ts';

/** Stands in for every node's kubelet: bound pods become Running and Ready, and deleted ones vanish. Not so on the nodes in `down`. */
export function startKubelet(api: Api, pauseMs = 200, down: ReadonlySet<string> = new Set()) {
  const stopping = new AbortController();
  const loop = (async () => {
    while (!stopping.signal.aborted) {
      // Whatever fails, as while the API server restarts, is met again in the next pass.
      const pods = await api.list('v1', 'Pod').catch(() => []);
      await Promise.allSettled(
        pods.filter((pod) => pod.spec.nodeName && !down.has(pod.spec.nodeName)).map((pod) => syncPod(api, pod)),
      );
      await sleep(pauseMs);
    }
  })();
  return {
    stop() {
      stopping.abort();
      return loop;
    },
  };
}

async function syncPod(api: Api, pod: any) {
  const { name, namespace, uid, resourceVersion, deletionTimestamp } = pod.metadata;
  if (deletionTimestamp) return api.delete(pod, { gracePeriodSeconds: 0, preconditions: { uid } });
  if (pod.status.phase !== 'Pending') return;
  const now = new Date().toISOString();
  const conditions = ['Initialized', 'ContainersReady', 'Ready'].map((type) => ({
    type,
    status: 'True',
    lastTransitionTime: now,
  }));
  await api.request(
    'PATCH',
    `/api/v1/namespaces/${namespace}/pods/${name}/status`,
    { metadata: { resourceVersion }, status: { phase: 'Running', startTime: now, conditions } },
    'application/strategic-merge-patch+json',
  );
}
