import { expect, it } from 'vitest';
import { casesOf } from './support/cases.ts';
import { jsonOutputOf, writeFiles } from './support/cli.ts';

for (const { name, files, expected } of casesOf('rollout')) {
  it(name, async () => {
    const at = writeFiles(files);
    const change = [
      ...('add.yaml' in files ? ['--add', at('add.yaml')] : []),
      ...(expected.fail ?? []).flatMap((node) => ['--fail', node]),
    ];
    const result = await jsonOutputOf([
      'simulate',
      '--snapshot',
      at('cluster.json'),
      ...change,
      '--kube-version',
      '1.34',
    ]);
    const judged = result.workloads.filter(({ workload }) => /^(Deployment|StatefulSet|DaemonSet) /.test(workload));
    const figures = judged.map(({ workload, status, desired, updated, available }) => [
      workload,
      { status, desired, updated, available },
    ]);

    expect(Object.fromEntries(figures)).toEqual(expected.workloads);
    expect(result.pending).toHaveLength(expected.pending);
    if ('bound' in expected) expect(result.bindings).toHaveLength(expected.bound);
    expect(judged.filter(({ status, message }) => (status === 'complete') !== (message === ''))).toEqual([]);
  });
}
