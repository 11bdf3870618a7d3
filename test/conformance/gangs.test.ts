import { expect, it } from 'vitest';
import { casesOf } from './support/cases.ts';
import { jsonOutputOf, writeFiles } from './support/cli.ts';

// A group's pods are alike, and the real scheduler takes them in the order of arrival, so they may swap answers.
const nodesOf = (answers: any[]) => answers.flatMap(({ node }) => node ?? []).sort();
const failureOf = ({ message, nominated }) => `${message} (nominated: ${nominated ?? null})`;

for (const { name, files, expected } of casesOf('gangs')) {
  it(name, async () => {
    const cluster = writeFiles(files)('cluster.json');
    const args = ['--snapshot', cluster, '--kube-version', expected.release, '--feature-gates', expected.featureGates];
    const real = Object.values<any>(expected.pods);
    const ours: any[] = [];
    for (const pod of Object.keys(expected.pods)) ours.push(await jsonOutputOf(['explain', pod, ...args]));

    expect(nodesOf(ours)).toEqual(nodesOf(real));
    expect(ours[0].victims).toEqual(expected.victims);
    // Nothing is written on a pod that waits outside the queue, or for its permit.
    expect(ours.map(failureOf)).toEqual(expect.arrayContaining(real.filter(({ message }) => message).map(failureOf)));
    if (expected.victims.length > 0) return;
    const { bindings } = await jsonOutputOf(['simulate', ...args]);
    expect(nodesOf(bindings)).toEqual(nodesOf(real));
  });
}
