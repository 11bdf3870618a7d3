// A thread of the worker pool. It is sent the parts of a cluster, then null, then one batch of jobs after another.
import { on } from 'node:events';
import { parentPort } from 'node:worker_threads';
import { takeJobs, type Batch } from './batch.ts';
import { ClusterCopy } from './cluster-copy.ts';
import { Simulator } from './simulator.ts';

const messages = on(parentPort!, 'message');
const receive = async <T>(): Promise<T> => ((await messages.next()).value as [T])[0];

const copy = new ClusterCopy();
for (let part; (part = await receive<string | null>()) !== null;) copy.add(part);
const simulator = new Simulator(copy.finish());
for (;;) {
  const batch = await receive<Batch>();
  const finish = simulator.prepareFor(batch.lastJobsFrom === Infinity ? batch.jobs : []);
  for (const done of takeJobs(simulator, batch)) parentPort!.postMessage(done);
  finish();
}
