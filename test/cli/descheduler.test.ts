import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { stowage, tempFolder } from '../support/cli.ts';
import { policy } from '../support/descheduler.ts';
import { listOf, node, pod } from '../support/objects.ts';

const EXAMPLE = path.resolve(import.meta.dirname, '../../examples/descheduler-loop');
const inExample = (...args) => stowage([...args, '--snapshot', 'cluster.json'], { cwd: EXAMPLE });

describe.concurrent('the bundled example', () => {
  it('shows its loop at the top, with the score and the fix', async () => {
    const { stdout } = await inExample('simulate', 'policy.yaml');
    expect(stdout).toMatch(
      /^Loop: HighNodeUtilization keeps evicting ReplicaSet shop\/reports from node-3\.\n.*NodeResourcesFit draws it.*\n.*MostAllocated\. Simulated: the loop ends\./,
    );
  });

  it('settles under the mended scheduler config', async () => {
    const { stdout } = await inExample('simulate', 'policy.yaml', 'scheduler.yaml', '-o', 'json');
    expect(JSON.parse(stdout)).toMatchObject({
      findings: [],
      loops: [],
      settled: true,
      summary: { evicted: 1, nodesUsed: 2, pending: 0 },
    });
  });

  it('is worse with the policy, and better with the mended config, in a plan', async () => {
    const [worse, better] = await Promise.all([
      inExample('plan', 'policy.yaml', '-o', 'json'),
      inExample('plan', 'scheduler.yaml', '--baseline', 'policy.yaml'),
    ]);
    expect(JSON.parse(worse.stdout).loops).toMatchObject([
      { workload: 'ReplicaSet shop/reports', fix: { verified: true } },
    ]);
    expect(better.stdout).toMatch(/^Better now: 1 fewer workload in an eviction loop/);
  });
});

describe('stowage explain with a policy', () => {
  it('says which strategy would evict a pod, or what spares it', async () => {
    const owned = (name, fields) => pod(name, { on: 'a', owner: 'ReplicaSet/web', ...fields });
    const objects = [
      node('a', { taints: [{ key: 'k', effect: 'NoSchedule' }] }),
      node('b'),
      owned('first'),
      owned('second'),
      owned('third'),
      owned('idle', { on: 'b', volumes: [{ name: 'tmp', emptyDir: {} }] }),
    ];
    const cwd = tempFolder({
      'c.json': listOf(objects),
      'p.json': JSON.stringify(policy({ RemovePodsViolatingNodeTaints: {} }, { maxNoOfPodsToEvictTotal: 1 })),
    });
    const [first, third, idle] = await Promise.all(
      ['first', 'third', 'idle'].map(
        async (name) => (await stowage(['explain', name, 'p.json', '--snapshot', 'c.json'], { cwd })).stdout,
      ),
    );
    expect(first).toMatch(
      /^RemovePodsViolatingNodeTaints \(profile main\) would evict default\/first: it does not tolerate the taint k:NoSchedule\./,
    );
    expect(third).toContain('maxNoOfPodsToEvictTotal spares it');
    expect(idle).toContain(
      'No strategy nominates it.\n  PodsWithLocalStorage (profile main) protects it: its volume tmp is local storage.',
    );
  });
});

it('does not take a strategy that needs Prometheus for one that evicts nothing', async () => {
  const args = {
    thresholds: { MetricResource: 30 },
    targetThresholds: { MetricResource: 70 },
    metricsUtilization: { source: 'Prometheus', prometheus: { query: 'load' } },
  };
  const metricsProviders = [{ source: 'Prometheus', prometheus: { url: 'http://127.0.0.1:1' } }];
  const cwd = tempFolder({
    'c.json': listOf([node('a'), node('b'), pod('web', { on: 'a', owner: 'ReplicaSet/web' })]),
    'p.json': JSON.stringify(policy({ LowNodeUtilization: args }, { metricsProviders })),
  });
  const [explained, planned] = await Promise.all(
    [['explain', 'web'], ['plan']].map((words) => stowage([...words, 'p.json', '--snapshot', 'c.json'], { cwd })),
  );
  expect(planned.stdout).toContain('That leaves out LowNodeUtilization');
  expect(explained.stdout).toMatch(/^Whether the descheduler would evict default\/web is not known/);
  expect(explained.stdout).toContain('stowage run descheduler --dry-run');
});

describe('stowage check with a policy', () => {
  it('looks a priority class up in the snapshot', async () => {
    const classes = listOf([
      { apiVersion: 'scheduling.k8s.io/v1', kind: 'PriorityClass', metadata: { name: 'gold' }, value: 1 },
    ]);
    const cwd = tempFolder({
      'c.json': classes,
      'p.json': JSON.stringify(
        policy({ DefaultEvictor: { priorityThreshold: { name: 'golf' } }, RemoveDuplicates: {} }),
      ),
    });
    const { code, stdout } = await stowage(['check', 'p.json', '--snapshot', 'c.json'], { cwd });
    expect([code, stdout]).toEqual([1, expect.stringContaining('Did you mean gold?')]);
  });
});

describe('stowage run descheduler', () => {
  it.concurrent.each([
    [['--policy-config-file='], 2, 'no policy is given'],
    [['--leader-elect'], 2, '--leader-elect needs --descheduling-interval'],
    [['--feature-gates=Other=true'], 2, 'unrecognized feature gate: Other'],
    [['--dry-run', 'false'], 2, 'unexpected argument "false"'],
    [['--policy-config-file=scheduler.yaml'], 1, 'not DeschedulerPolicy'],
    [['--tls-min-version=VersionTLS13'], 2, /--tls-min-version.*no effect[^]*no cluster is configured/],
  ])('answers %j with status %i', async (flags, status, message) => {
    const policyFlag = flags[0].startsWith('--policy') ? [] : ['--policy-config-file=policy.yaml'];
    const { code, stderr } = await stowage(['run', 'descheduler', ...policyFlag, '--secure-port=0', ...flags], {
      cwd: EXAMPLE,
    });
    expect([code, stderr]).toEqual([status, expect.stringMatching(message)]);
  });

  it.each([
    ['maxNoOfPodToEvictTotal: 1', 1, /error.*maxNoOfPodToEvictTotal[^]*nothing was evicted/],
    ['comment: harmless', 2, /"level":"warn".*comment[^]*no cluster is configured/],
  ])('refuses a dropped field unless it is harmless: %s', async (line, status, message) => {
    const cwd = tempFolder({ policy: `apiVersion: descheduler/v1alpha2\nkind: DeschedulerPolicy\n${line}\n` });
    const { code, stderr } = await stowage(['run', 'descheduler', '--policy-config-file=policy', '--secure-port=0'], {
      cwd,
    });
    expect([code, stderr]).toEqual([status, expect.stringMatching(message)]);
  });
});
