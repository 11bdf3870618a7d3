// npm run bench [-- SUITE... OPTION...]: prints a Markdown table. docs/reference/performance.md has the method.
import { cpus } from 'node:os';
import { options } from './options.ts';
import { capacity, capacityFit } from './suites/capacity.ts';
import { decision, longRun } from './suites/decision.ts';
import { descheduler } from './suites/descheduler.ts';
import { devices } from './suites/devices.ts';
import { explain } from './suites/explain.ts';
import { fractionalGpus } from './suites/fractional-gpus.ts';
import { gangs } from './suites/gangs.ts';
import { growth } from './suites/growth.ts';
import { loading } from './suites/loading.ts';
import { nodeChange } from './suites/node-change.ts';
import { wholeProcess } from './suites/process.ts';
import { rollout } from './suites/rollout.ts';
import { idleScheduler, runScheduler } from './suites/run-scheduler.ts';
import { scale } from './suites/scale.ts';
import { shapes } from './suites/shapes.ts';
import { tenfold } from './suites/tenfold.ts';
import { trace } from './suites/trace.ts';
import { tune } from './suites/tune.ts';

const SUITES = [
  decision,
  longRun,
  devices,
  nodeChange,
  rollout,
  explain,
  capacity,
  capacityFit,
  gangs,
  trace,
  descheduler,
  wholeProcess,
  loading,
  shapes,
  growth,
  tenfold,
  scale,
  runScheduler,
  tune,
  fractionalGpus,
  idleScheduler,
];

const wanted = options.suites;
const unknown = wanted.filter((name) => !SUITES.some((suite) => suite.name === name));
if (unknown.length > 0) {
  console.error(`There is no suite ${unknown.join(', ')}. Choose from ${SUITES.map(({ name }) => name).join(', ')}.`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0]?.model}\n`);
console.log('| Work | Kind | Stowage | Against |\n| --- | --- | --- | --- |');
for (const suite of SUITES.filter(({ name }) => wanted.length === 0 || wanted.includes(name))) {
  for (const { work, kind, result, against = '' } of await suite.run())
    console.log(`| ${work} | ${kind} | ${result} | ${against} |`);
}
