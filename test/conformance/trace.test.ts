import { existsSync } from 'node:fs';
import { expect, it } from 'vitest';
import { stowage } from '../support/cli.ts';
import { thirdParty } from '../support/third-party.ts';
import { casesOf } from './support/cases.ts';
import { jsonOutputOf, writeFiles } from './support/cli.ts';
import { gpuTraceCluster } from './support/gpu-trace.ts';

const TRACE = thirdParty('trace');
/** kube-scheduler breaks ties at random, so a figure may be off the mean of its real runs by this fraction. */
const TOLERANCES = { pending: 0.05, nodesUsed: 0.02, gpus: 0.01 };

for (const { name, files, expected } of casesOf('trace')) {
  it(name, async ({ skip }) => {
    skip(!existsSync(TRACE), `the GPU trace is not in ${TRACE}; see test/conformance/README.md`);
    const at = writeFiles({ ...files, 'cluster.json': JSON.stringify(gpuTraceCluster(TRACE)) });
    // A plan of this size starts a worker thread, which needs the built program.
    const args = ['plan', at('input.yaml'), '--snapshot', at('cluster.json'), '--kube-version', '1.34'];
    const plan = await jsonOutputOf(args, stowage);

    for (const side of ['before', 'after']) {
      const actual = { ...plan[side], gpus: plan[side].requested['nvidia.com/gpu'] };
      for (const [figure, tolerance] of Object.entries(TOLERANCES)) {
        const runs: number[] = expected[side][figure];
        const mean = runs.reduce((sum, run) => sum + run) / runs.length;
        const message = `${side}.${figure} is ${actual[figure]}; kube-scheduler gave ${runs.join(', ')}`;
        expect(Math.abs(actual[figure] / mean - 1), message).toBeLessThanOrEqual(tolerance);
      }
    }
  });
}
