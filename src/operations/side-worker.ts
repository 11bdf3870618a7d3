// The thread of `second-core.ts`: rebuilds the cluster from its objects, and runs one side of a comparison.
import { parentPort, workerData } from 'node:worker_threads';
import { Cluster } from '../cluster/cluster.ts';
import { completeObjects } from '../cluster/complete.ts';
import type { KubeObject } from '../kube/objects/kinds.ts';
import { runSide } from '../simulation/comparison/compare-setups.ts';
import type { SideJob } from './second-core.ts';

const { side, options } = workerData as SideJob;
const cluster = new Cluster();

parentPort!.on('message', (objects: KubeObject[] | null) => {
  if (objects) return objects.forEach((object) => cluster.set(object));
  completeObjects(cluster);
  parentPort!.postMessage(runSide(cluster, 'before', side, options));
});
