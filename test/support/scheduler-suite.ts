import { afterEach, beforeAll } from 'vitest';
import { chartKubeconfig } from './chart.ts';
import type { ControlPlane } from './control-plane.ts';
import { withUsualFlags } from './flags.ts';
import { NODE_INFO, QUICK, TOPOLOGY, VOLCANO, volcanoCrds } from './live-scheduler.ts';
import { waitFor } from './wait.ts';

export const LIFTS_GATES = '--feature-gates=SchedulingGatesQueueAdmission=true';

/** Prepares a suite's control plane for `run scheduler` under the chart's ServiceAccount, and empties it after each test. */
export function schedulerSuite(plane: ControlPlane) {
  const account = { kubeconfig: '' };
  beforeAll(async () => {
    await plane.create({ apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'volcano-system' } });
    const confMap = 'volcano-system/volcano-scheduler-configmap';
    account.kubeconfig = await chartKubeconfig(plane, 'scheduler', { confMap, extraArgs: [LIFTS_GATES] });
    await plane.createAll(volcanoCrds());
  });
  afterEach(() => emptyCluster(plane));

  const start = (...flags: string[]) => {
    const usual = [`--kubeconfig=${account.kubeconfig}`, '--leader-elect=false', ...QUICK];
    return plane.startStowage(['run', 'scheduler', ...withUsualFlags(usual, flags)]);
  };
  return { account, start };
}

async function emptyCluster(plane: ControlPlane) {
  await plane.stopPrograms();
  await waitFor('an empty cluster', async () => {
    for (const kind of ['Pod', 'Node']) await plane.deleteAll('v1', kind);
    await plane.request('DELETE', '/api/v1/namespaces/default/events');
    for (const kind of ['PodGroup', 'Queue']) await plane.deleteAll(VOLCANO, kind);
    await plane.deleteAll(TOPOLOGY, 'HyperNode');
    await plane.deleteAll(NODE_INFO, 'Numatopology');
    return true;
  });
}
