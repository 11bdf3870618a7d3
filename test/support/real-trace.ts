// Runs a trace's rows as Volcano Jobs, under Volcano's real webhook, controller and scheduler.
import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { onTestFinished } from 'vitest';
import { RESOURCES } from '../../src/kube/objects/resources.ts';
import { connect } from '../../src/live/client/client.ts';
import { Informer, whenSynced } from '../../src/live/informer.ts';
import { createLogger } from '../../src/live/logger.ts';
import type { TimedCase } from '../conformance/support/timed-cases.ts';
import type { ControlPlane } from './control-plane.ts';
import { VOLCANO } from './live-scheduler.ts';
import { installVolcanoCrds, startVcScheduler, startVolcanoManagers } from './real-volcano.ts';
import { GPU } from './trace.ts';
import { volcanoConf, volcanoJob } from './volcano.ts';
import { waitFor } from './wait.ts';

type Row = TimedCase['jobs'][number];

const QUIET_CYCLES = 3;
/** For vc-scheduler's cache to hear of what ours has. */
const CACHE_MS = 100;
const OFTEN = { intervalMs: 20, timeoutMs: 900_000 };

/** Gives each job's start, in the trace's seconds. */
export async function runForReal(plane: ControlPlane, release: string, timed: TimedCase) {
  await installVolcanoCrds(plane, release);
  await startVolcanoManagers(plane, release);
  const conf = JSON.parse(volcanoConf(timed.conf).document.source.text);
  const cycles = timed.clock === 'skipping' ? await heldCycles(conf) : undefined;
  const flags = cycles ? ['--schedule-period=1ms'] : [];
  startVcScheduler(plane, release, plane.writeFile('volcano.conf', JSON.stringify(conf)), flags);
  const areOpen = async (count: number) =>
    (await plane.list(VOLCANO, 'Queue')).filter(({ status }) => status?.state === 'Open').length === count;
  await waitFor("Volcano's own queues", () => areOpen(2));
  await plane.createAll(
    timed.objects.map((each: any) => (each.kind === 'Queue' ? { ...each, status: undefined } : each)),
  );
  await waitFor("the trace's queues", () => areOpen(4));
  const jobs = await realJobs(plane);
  return cycles ? withSkippingClock(jobs, timed.jobs, cycles) : inRealTime(jobs, timed.jobs);
}

type RealJobs = Awaited<ReturnType<typeof realJobs>>;

async function inRealTime(jobs: RealJobs, rows: readonly Row[]) {
  async function run(row: Row) {
    await jobs.submit(row);
    await waitFor(`${row.name} to start`, () => jobs.hasStarted(row), OFTEN);
    const start = performance.now();
    await sleep(row.duration * 1000);
    await jobs.finish(row);
    return start;
  }
  // The first Job waits for the programs' caches.
  await run({ ...rows[0]!, name: 'first', duration: 0, replicas: 1 });
  const zero = performance.now();
  const starts = rows.map(async (row) => {
    await sleep(row.submit * 1000);
    return [row.name, Math.round(((await run(row)) - zero) / 100) / 10] as const;
  });
  return Object.fromEntries(await Promise.all(starts));
}

async function withSkippingClock(jobs: RealJobs, rows: readonly Row[], nextCycle: () => Promise<void>) {
  const starts: Record<string, number> = {};
  const present = new Set<Row>();
  const endOf = ({ name, duration }: Row) => (starts[name] ?? Infinity) + duration;
  await nextCycle();
  for (let now = 0; now < Infinity;) {
    for (const row of [...present].filter((each) => endOf(each) <= now)) {
      present.delete(row);
      await jobs.finish(row);
    }
    for (const row of rows.filter(({ submit }) => submit === now)) {
      present.add(row);
      await jobs.submit(row);
    }
    for (let [quiet, last] = [0, '']; quiet < QUIET_CYCLES;) {
      await waitFor('the controller', () => [...present].every((row) => jobs.isReconciled(row)), OFTEN);
      await sleep(CACHE_MS);
      const state = jobs.state();
      [quiet, last] = [state === last ? quiet + 1 : 0, state];
      await nextCycle();
    }
    for (const row of present) if (jobs.hasStarted(row)) starts[row.name] ??= now;
    now = Math.min(
      ...[...rows.map(({ submit }) => submit), ...Array.from(present, endOf)].filter((time) => time > now),
    );
  }
  return starts;
}

/** Adds an extender whose call, as each cycle closes, stops vc-scheduler. Gives a function that runs one more cycle. */
async function heldCycles(conf: any) {
  let held: ServerResponse | undefined;
  const server = createServer((_, response) => (held = response)).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const args = {
    'extender.urlPrefix': `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    'extender.httpTimeout': '1h',
    'extender.onSessionCloseVerb': 'close',
  };
  conf.tiers.push({ plugins: [{ name: 'extender', arguments: args }] });
  return async () => {
    held?.end('{}');
    held = undefined;
    await waitFor('a cycle', () => held, OFTEN);
  };
}

async function realJobs(plane: ControlPlane) {
  const client = await connect({ kubeconfig: plane.kubeconfig });
  const stop = new AbortController();
  const informerOf = (kind: 'Pod' | 'PodGroup') =>
    new Informer<any>(client, { resource: RESOURCES[kind], reduce: (raw) => raw, logger: createLogger() });
  const [pods, groups] = [informerOf('Pod'), informerOf('PodGroup')];
  const running = Promise.all([pods.run(stop.signal), groups.run(stop.signal)]);
  onTestFinished(async () => {
    stop.abort();
    await running;
    client.close();
  });
  await whenSynced([pods, groups], stop.signal);
  const ownedBy = ({ name }: Row, all: Informer<any>) =>
    [...all.values()].filter(({ metadata }) => metadata.ownerReferences[0].name === name);

  return {
    submit({ name, queue, replicas, gpus, priority }: Row) {
      const tasks = { worker: { replicas, requests: { [GPU]: `${gpus}` } } };
      return plane.create(
        volcanoJob(name, { queue, priorityClassName: priority, tasks, metadata: { namespace: 'default' } }),
      );
    },
    /** Its pods succeed, and the controller then deletes its group. */
    async finish(row: Row) {
      const own = ownedBy(row, pods).map((pod) => ({ apiVersion: 'v1', kind: 'Pod', ...pod }));
      await Promise.all(own.map((pod) => plane.updateStatus(pod, { phase: 'Succeeded' })));
      await waitFor(`${row.name} to complete`, () => ownedBy(row, groups).length === 0, OFTEN);
    },
    hasStarted: (row: Row) => ownedBy(row, pods).filter(({ spec }) => spec.nodeName).length === row.replicas,
    /** Whether it has its group and, if that is enqueued, its pods, of which all or none are bound. */
    isReconciled(row: Row) {
      const [[group], own] = [ownedBy(row, groups), ownedBy(row, pods)];
      const isPending = (group?.status?.phase ?? 'Pending') === 'Pending';
      return (
        group && (isPending || own.length === row.replicas) && new Set(own.map(({ spec }) => !spec.nodeName)).size < 2
      );
    },
    state: () =>
      JSON.stringify([
        [...groups.values()].map(({ status }) => status?.phase),
        [...pods.values()].map(({ spec }) => spec.nodeName),
      ]),
  };
}
