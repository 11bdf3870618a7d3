import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { formatCount } from '../../src/base/text.ts';
import { freePort, type Child } from '../../test/support/child.ts';
import { gangOf } from '../../test/support/live-scheduler.ts';
import { bindBare, timeBinds } from '../live/binds.ts';
import { onStage, type Stage } from '../live/stage.ts';
import { scrape, usageOf } from '../live/usage.ts';
import type { Row, Suite } from '../measure.ts';
import { options, scaled } from '../options.ts';

const [NODES, PODS] = [scaled(5000), scaled(10_000)];
const CLUSTER = { mix: 'gang', nodes: NODES, pending: PODS } as const;
const ROUNDS = 3;
const GANG_SIZE = 16;
const QUIET_MS = 4000;
const SETTLE_LIMIT_MS = 75_000;
const WATCHED_MS = Math.max(5000, scaled(30_000));
const WRITES = /^apiserver_request_total.*resource="(pods|podgroups|queues|events)".*verb="(POST|PUT|PATCH|DELETE)"/;

export const runScheduler: Suite = {
  name: 'run-scheduler',
  async run() {
    if (options.offline) return [];
    const peerPath = options['vc-scheduler'];
    const rounds = [];
    for (let round = 1; round <= ROUNDS; round++) {
      const bare = await onStage(CLUSTER, (stage, objects) => timeBinds(stage, PODS, () => bindBare(stage, objects)));
      const ours = await onStage(CLUSTER, raceStowage);
      const peer = peerPath ? await onStage(CLUSTER, (stage) => racePeer(stage, peerPath)) : undefined;
      rounds.push({ bare, ours, peer });
    }
    const [bare, ours] = [middle(rounds.map((round) => round.bare)), middle(rounds.map((round) => round.ours))];
    const ofBare = ratiosOf(rounds.map((round) => round.ours.perSecond / round.bare.perSecond));
    const against = [`${ofBare} times the bare client's ${rateOf(bare)}`];
    if (peerPath) {
      const ofPeer = ratiosOf(rounds.map((round) => round.ours.perSecond / round.peer!.perSecond));
      against.push(`${ofPeer} times vc-scheduler's ${resultOf(middle(rounds.map((round) => round.peer!)))}`);
    }
    const work = `\`run scheduler\`, ${formatCount(NODES)} nodes, ${formatCount(PODS)} pods in gangs`;
    return [{ work, kind: 'live', result: resultOf(ours), against: against.join('; ') }];
  },
};

export const idleScheduler: Suite = {
  name: 'idle-scheduler',
  run: async () =>
    options.offline ? [] : onStage(CLUSTER, async (stage) => restingRows(stage, (await raceStowage(stage)).daemon)),
};

async function restingRows(stage: Stage, daemon: Child) {
  const idle = await atRest(stage, daemon, `idle, with ${formatCount(PODS)} pods bound`);
  const unfit = Array.from({ length: Math.ceil(PODS / GANG_SIZE) }, (_, i) =>
    gangOf(`unfit-${i}`, Math.min(GANG_SIZE, PODS - i * GANG_SIZE), { requests: { cpu: '500' } }),
  );
  await stage.add(unfit.flat());
  return [idle, await atRest(stage, daemon, `with ${formatCount(PODS)} more pods that cannot fit`)];
}

function middle<T extends { perSecond: number }>(runs: T[]) {
  return runs.toSorted((a, b) => a.perSecond - b.perSecond)[runs.length >> 1]!;
}

/** The median, and then each round's. */
function ratiosOf(ratios: number[]) {
  const median = ratios.toSorted((a, b) => a - b)[ratios.length >> 1]!;
  return `${median.toFixed(2)} (the rounds: ${ratios.map((ratio) => ratio.toFixed(2)).join(', ')})`;
}

function rateOf({ bound, perSecond }: { bound: number; perSecond: number }) {
  return `${formatCount(Math.round(perSecond))} binds a second${bound < PODS ? ` (stopped after ${formatCount(bound)})` : ''}`;
}

function resultOf(run: Awaited<ReturnType<typeof race>>) {
  return `${rateOf(run)}, the first after ${(run.firstMs / 1000).toFixed(1)} s, ${run.cpuSeconds.toFixed(1)} s of CPU, ${run.peakMiB} MiB`;
}

const raceStowage = (stage: Stage) => race(stage, (flags) => stage.startStowage(['run', 'scheduler', ...flags]));

const racePeer = (stage: Stage, file: string) =>
  race(stage, (flags) => stage.startProgram(path.resolve(file), flags, { DEBUG_SOCKET_DIR: stage.folder }));

/** Both schedulers get the same flags, and Volcano's default conf. */
async function race(stage: Stage, start: (flags: string[]) => Child) {
  const flags = [
    `--kubeconfig=${stage.kubeconfig}`,
    '--leader-elect=false',
    `--listen-address=127.0.0.1:${await freePort()}`,
    `--healthz-address=127.0.0.1:${await freePort()}`,
  ];
  let daemon!: Child;
  const binds = await timeBinds(stage, PODS, () => (daemon = start(flags)));
  return { ...binds, daemon, ...usageOf(daemon) };
}

/** Lets the statuses and events that trail be written, then counts what the daemon still does. */
async function atRest(stage: Stage, daemon: Child, state: string): Promise<Row> {
  const writes = async () => (await scrape(stage))(WRITES);
  const end = performance.now() + SETTLE_LIMIT_MS;
  let [before, settled] = [-1, await writes()];
  while (settled !== before && performance.now() < end)
    [before, settled] = [settled, await sleep(QUIET_MS).then(writes)];

  if (settled === 0) throw new Error("the API server's metrics count no writes at all");
  const { cpuSeconds } = usageOf(daemon);
  await sleep(WATCHED_MS);
  const share = ((usageOf(daemon).cpuSeconds - cpuSeconds) * 1000) / WATCHED_MS;
  const repeated = `${formatCount((await writes()) - settled)} writes in ${WATCHED_MS / 1000} s`;
  return {
    work: `\`run scheduler\`, ${state}`,
    kind: 'live',
    result: `${(share * 100).toFixed(1)}% of a core, ${repeated}, at most ${usageOf(daemon).peakMiB} MiB so far${settled === before ? '' : ' (it had not settled)'}`,
  };
}
