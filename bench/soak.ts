// npm run soak [-- --minutes 10]: runs every daemon under churn, and fails if one's memory grows or its cache drifts.
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import type { Child } from '../test/support/child.ts';
import { ControlPlane } from '../test/support/control-plane.ts';
import { example, startMetricsAdapter } from '../test/support/extenders.ts';
import { volcanoCrds } from '../test/support/live-scheduler.ts';
import { granted, scrape } from './live/usage.ts';
import { Churn, STEPS_TO_FULL_SIZE } from './soak/churn.ts';
import { ask, startDaemons } from './soak/daemons.ts';

const STEP_MS = 500;
/** Each pass lists every pod, which at the tests' pace would cost more than the churn. */
const KUBELET_PASS_MS = 1000;
const STEPS_PER_SAMPLE = 20;
/** Over the second half of a run. Compiled code alone adds a few hundred KiB. */
const ALLOWED_GROWTH_MIB = 1;
/** Each step adds a gang of four, and four gangs in five can fit. */
const LEAST_BINDS_PER_STEP = 2;
/** For the last writes and their events to arrive. */
const COMPARISONS = 10;

interface Sample {
  heapUsed: number;
  rss: number;
}

const { values } = parseArgs({ options: { minutes: { type: 'string', default: '10' } } });
const minutes = Number(values.minutes);
if (!(minutes >= 2)) {
  console.error('--minutes must be a number, and at least 2: the cluster takes the first one to reach its size.');
  process.exit(2);
}

const plane = await new ControlPlane().start();
const adapter = await startMetricsAdapter(plane);
try {
  await plane.createAll([...volcanoCrds(), example('tas-crd.yaml')]);
  plane.startKubelet(KUBELET_PASS_MS);
  const { daemons, callExtenders } = await startDaemons(plane);
  const watched = Object.entries(daemons).map(([name, child]) => ({ name, child, samples: [] as Sample[] }));
  const churn = new Churn(plane, adapter.values);
  let calls = 0;
  // The churn is the same on any machine: a slow one takes longer over it.
  const started = performance.now();
  while (churn.steps < (minutes * 60_000) / STEP_MS) {
    await churn.step();
    calls += await callExtenders(churn);
    if (churn.steps > STEPS_TO_FULL_SIZE && churn.steps % STEPS_PER_SAMPLE === 0) {
      await Promise.all(watched.map(async ({ child, samples }) => samples.push(await ask(child, 'SIGHUP'))));
      const heaps = watched.map(({ name, samples }) => `${name} ${(samples.at(-1)!.heapUsed / 2 ** 20).toFixed(2)}`);
      console.error(`Step ${churn.steps}, MiB of heap: ${heaps.join(', ')}`);
    }
    await sleep(Math.max(0, started + churn.steps * STEP_MS - performance.now()));
  }
  const took = ((performance.now() - started) / 60_000).toFixed(1);

  const sum = await scrape(plane);
  const [binds, evictions] = [sum(granted('binding')), sum(granted('eviction'))];
  console.log(`${took} minutes: ${churn.created} objects, ${binds} binds, ${evictions} evictions, ${calls} calls\n`);
  console.log('| Daemon | Least heap by quarter, MiB | Resident, MiB | Objects cached | Unlike a new list |');
  console.log('| --- | --- | --- | --- | --- |');
  const isBusy = binds >= LEAST_BINDS_PER_STEP * churn.steps && evictions > 0 && calls > 0;
  const faults = isBusy ? [] : ['Some daemon did too little work for the run to show anything.'];
  for (const { name, child, samples } of watched) faults.push(...(await judge(name, child, samples)));
  for (const fault of faults) console.error(fault);
  process.exitCode = faults.length > 0 ? 1 : 0;
} finally {
  adapter.close();
  await plane.stop();
}

/** Prints a daemon's row, and gives what is wrong with it. */
async function judge(name: string, child: Child, samples: Sample[]) {
  const [heap, resident] = [quarters(samples, 'heapUsed'), quarters(samples, 'rss')];
  let cache = await ask(child, 'SIGALRM');
  for (let tries = 1; tries < COMPARISONS && cache.differences.length > 0; tries++)
    cache = await sleep(3000).then(() => ask(child, 'SIGALRM'));
  const shown = (figures: number[], digits: number) => figures.map((figure) => figure.toFixed(digits)).join(', ');
  console.log(
    `| ${name} | ${shown(heap, 1)} | ${shown(resident, 0)} | ${cache.objects} | ${cache.differences.length} |`,
  );
  const growth = heap[3]! - heap[1]!;
  if (Number.isNaN(growth)) return [`There are too few samples of ${name}: run for longer.`];
  return [
    ...(growth <= ALLOWED_GROWTH_MIB ? [] : [`The heap of ${name} grew by ${growth.toFixed(1)} MiB.`]),
    ...cache.differences.map((object: string) => `The cache of ${name} differs in ${object}.`),
  ];
}

/** The least of each quarter of the run, in MiB. Some caches fill and are swept, so only a leak raises it. */
function quarters(samples: Sample[], figure: keyof Sample) {
  return [0, 1, 2, 3].map((i) => {
    const part = samples.slice((samples.length * i) / 4, (samples.length * (i + 1)) / 4);
    return part.length > 0 ? Math.min(...part.map((sample) => sample[figure])) / 2 ** 20 : NaN;
  });
}
