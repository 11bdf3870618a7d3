// The thread of `second-core.ts`: builds a copy of the cluster, and runs the baseline on it.
import { on } from 'node:events';
import { parentPort, workerData } from 'node:worker_threads';
import { ClusterCopy } from '../cluster/copy.ts';
import { SideRunner } from '../simulation/comparison/side.ts';
import type { SideJob } from './second-core.ts';

const { side, options } = workerData as SideJob;
const messages = on(parentPort!, 'message');
const receive = async <T>(): Promise<T> => ((await messages.next()).value as [T])[0];

const copy = new ClusterCopy();
for (let part; (part = await receive<string | null>()) !== null;) copy.add(part);
const runner = new SideRunner(copy.finish(), 'before', side, options);
parentPort!.postMessage(runner.upTo(await receive<number>()));
