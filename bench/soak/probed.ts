// node --expose-gc probed.mjs DAEMON FLAG...: a daemon that, on a signal, tells the soak run about its insides.
// SIGHUP prints its memory after a full collection, and SIGALRM where its cache differs from a new list.
import { isDeepStrictEqual } from 'node:util';
import { normalizeAs } from '../../src/snapshot/normalize.ts';
import { parseFlagsOrThrow } from '../../src/kube/flags.ts';
import { RESOURCES } from '../../src/kube/objects/resources.ts';
import { connect, type ApiClient } from '../../src/live/client/client.ts';
import { listPages } from '../../src/live/client/list.ts';
import { LiveCluster } from '../../src/live/live-cluster.ts';
import { DESCHEDULER_FLAGS } from '../../src/live/descheduler/flags.ts';
import { TAS_FLAGS } from '../../src/live/extenders/tas/flags.ts';
import { labelledNode } from '../../src/live/extenders/tas/node-patch.ts';
import { TOPOLVM_FLAGS } from '../../src/live/extenders/topolvm/flags.ts';
import { Informer } from '../../src/live/informer.ts';
import { runDescheduler } from '../../src/operations/run-descheduler.ts';
import { runTas, runTopolvm } from '../../src/operations/run-extender.ts';
import { runScheduler } from '../../src/operations/run-scheduler.ts';
import { differencesOf } from '../../test/support/live-cluster.ts';

const [name, ...args] = process.argv.slice(2);
const liveClusters = runningOf(LiveCluster.prototype);
const informers = runningOf(Informer.prototype);

/** The instances whose `run` is under way. */
function runningOf<T extends { run(signal: AbortSignal): Promise<void> }>(prototype: T) {
  const running = new Set<T>();
  const run = Reflect.get(prototype, 'run');
  prototype.run = function (this: T, signal) {
    running.add(this);
    return run.call(this, signal).finally(() => running.delete(this));
  };
  return running;
}

const cached = () => [...informers].flatMap((informer) => [...informer.values()]);
const cacheDifferences = async (client: ApiClient) =>
  (await Promise.all([...liveClusters].map((live) => differencesOf(live, client)))).flat();

async function tasDifferences(client: ApiClient) {
  const listed: unknown[] = [];
  for await (const { items } of listPages(client, RESOURCES.Node, {}))
    listed.push(...items.map(({ metadata }) => labelledNode(metadata)));
  for await (const { items } of listPages(client, RESOURCES.TASPolicy, {}))
    listed.push(...items.map((raw) => normalizeAs('TASPolicy', raw)));
  const onlyIn = (one: unknown[], other: unknown[]) => one.filter((a) => !other.some((b) => isDeepStrictEqual(a, b)));
  return [...onlyIn(listed, cached()), ...onlyIn(cached(), listed)].map((value) => JSON.stringify(value));
}

process.on('SIGHUP', () => {
  globalThis.gc!();
  const { heapUsed, rss } = process.memoryUsage();
  console.log(JSON.stringify({ heapUsed, rss }));
});
process.on('SIGALRM', () => void printDifferences());

async function printDifferences() {
  const client = await connect({ component: 'soak' });
  const differences = await (name === 'tas' ? tasDifferences(client) : cacheDifferences(client));
  client.close();
  console.log(JSON.stringify({ objects: cached().length, differences }));
}

const DAEMONS: Record<string, () => Promise<void>> = {
  scheduler: () => runScheduler(args),
  descheduler: () => runDescheduler(parseFlagsOrThrow(args, DESCHEDULER_FLAGS).values, () => {}),
  tas: () => runTas(parseFlagsOrThrow(args, TAS_FLAGS).values),
  topolvm: () => runTopolvm(parseFlagsOrThrow(args, TOPOLVM_FLAGS).values, { legacy: false }),
};
await DAEMONS[name!]!();
