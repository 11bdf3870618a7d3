import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { stringify } from 'yaml';
import { tempFolder } from '../../../test/support/cli.ts';
import { GPU_DEFAULT, MANIFEST_CASES } from '../../../test/support/manifest-cases.ts';
import { listOf, node, podSpec } from '../../../test/support/objects.ts';
import { priorityClass, queue, volcanoJob } from '../../../test/support/volcano.ts';
import { snapshotList } from '../../snapshot/snapshot-format.ts';
import { plan } from '../plan.ts';
import { simulate } from '../simulate.ts';

const CLUSTER = listOf([node('n'), GPU_DEFAULT]);

function inputs(added: object[], cluster = CLUSTER) {
  const text = added.map((object) => stringify(object, { aliasDuplicateObjects: false })).join('---\n');
  const folder = tempFolder({ 'cluster.json': cluster, 'add.yaml': text, 'add.yaml.gz': gzipSync(text) });
  return { snapshot: [`${folder}/cluster.json`], add: [`${folder}/add.yaml`], kubeVersion: 34 };
}

/** From an error or from the result. Empty if there is none. */
function refusalOf(options): Promise<string> {
  return simulate([], options).then(
    ({ refused, workloads }) =>
      [...refused, ...workloads.filter(({ message }) => message.startsWith('the API server'))][0]?.message ?? '',
    ({ message }) => message,
  );
}

it.each(MANIFEST_CASES)('case %# is refused for "%s"', async (refusal, object) => {
  const answer = await refusalOf(inputs([node('other'), object]));
  if (refusal) expect(answer).toContain(refusal);
  else expect(answer).toBe('');
});

it.each([
  [{ ...priorityClass('x', 1), apiVersion: 'scheduling.k8s.io/v1beta1' }, { kubeVersion: 21 }],
  [{ apiVersion: 'v1', kind: 'Service', metadata: { name: '1st' } }, { kubeVersion: 36 }],
  [queue('x', { parent: '' }), { volcanoVersion: 13 }],
])('takes what the given release takes (%#)', async (object, release) => {
  expect(await refusalOf({ ...inputs([object]), ...release })).toBe('');
});

it("takes Volcano's release from the image beside its conf", async () => {
  const options = inputs([queue('x', { parent: '' })]);
  const conf = (tag) => {
    const data = { 'volcano-scheduler.conf': 'actions: allocate\ntiers: [{plugins: [{name: gang}]}]' };
    const scheduler = {
      name: 'scheduler',
      image: `volcanosh/vc-scheduler:${tag}`,
      args: ['--scheduler-conf=/conf/volcano-scheduler.conf'],
      volumeMounts: [{ name: 'conf', mountPath: '/conf' }],
    };
    const spec = { containers: [scheduler], volumes: [{ name: 'conf', configMap: { name: 'conf' } }] };
    const objects = [
      { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'conf' }, data },
      { apiVersion: 'v1', kind: 'Pod', metadata: { name: 'scheduler' }, spec },
    ];
    return `${tempFolder({ 'volcano.yaml': objects.map((each) => stringify(each)).join('---\n') })}/volcano.yaml`;
  };
  for (const command of [simulate, plan]) {
    await expect(command([conf('v1.12.1')], options)).resolves.toMatchObject({ refused: [] });
    await expect(command([conf('v1.15.1')], options)).rejects.toThrow('spec.parent must be');
  }
});

it('judges the names in a file that it can read only once', async () => {
  const options = inputs([queue('Big')]);
  expect(await refusalOf({ ...options, add: [`${options.add[0]}.gz`] })).toMatch(/gz:1: Queue Big: .* its name/);
});

it('fails a gate for a misspelt key although no pod is judged', async () => {
  const { gate } = await plan([], { ...inputs([{ ...priorityClass('x', 1), globalDefualt: true }]), strict: true });
  expect(gate!.failures).toMatchObject([{ reason: 'not-modelled' }]);
});

describe("an operator's kind", () => {
  const jobSet = (spec, metadata = {}, replicas: unknown = 1) => ({
    apiVersion: 'jobset.x-k8s.io/v1alpha2',
    kind: 'JobSet',
    metadata: { name: 'x', ...metadata },
    spec: { replicatedJobs: [{ name: 'w', replicas, template: { spec: { template: { spec: podSpec(spec) } } } }] },
  });

  it('has its pods refused for a GPU without a limit', async () => {
    const containers = [{ name: 'main', resources: { requests: { 'nvidia.com/gpu': '1' } } }];
    expect(await refusalOf(inputs([jobSet({ containers })]))).toContain('needs an equal limit');
  });

  it('keeps its pods although its namespace and name together are too long for a label', async () => {
    const long = jobSet({}, { name: 'x'.repeat(40), namespace: 'n'.repeat(40) });
    expect((await simulate([], inputs([long]))).bindings).toHaveLength(1);
  });

  it.each([
    [jobSet({}, {}, 'two'), 'JobSet x: spec.replicatedJobs[0].replicas'],
    [jobSet({}, { name: 'Big' }), 'JobSet Big: the API server would refuse it'],
  ])('has its line in an error (%#)', async (object, message) => {
    const first = { apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'a' } };
    expect(await refusalOf(inputs([first, object]))).toContain(`add.yaml:6: ${message}`);
  });
});

describe('a JobFlow that lacks a template', () => {
  const of = (kind, name, spec) => ({ apiVersion: 'flow.volcano.sh/v1alpha1', kind, metadata: { name }, spec });
  const added = [
    of('JobFlow', 'x', { flows: [{ name: 'a' }, { name: 'b', dependsOn: { targets: ['a'] } }] }),
    of('JobTemplate', 'a', volcanoJob('a', { tasks: { w: { replicas: 1 } } }).spec),
  ];

  it('is stuck, and fails a gate', async () => {
    const { workloads, notModelled } = await simulate([], inputs(added.slice(0, 1)));
    expect([workloads, notModelled]).toMatchObject([
      [{ workload: 'JobFlow default/x', status: 'stuck', message: expect.stringContaining('JobTemplate a') }],
      [],
    ]);
    const { gate } = await plan([], { ...inputs(added.slice(0, 1)), maxMorePending: 0 });
    expect(gate!.failures).toMatchObject([{ reason: 'stuck' }]);
  });

  it('still makes the Jobs before it', async () => {
    const { workloads } = await simulate([], inputs(added));
    expect(workloads.map(({ workload }) => workload)).toEqual(['JobFlow default/x', 'VolcanoJob default/x-a']);
  });

  it('is listed if the cluster may have the template', async () => {
    const snapshot = snapshotList({ takenAt: '2030-01-01T00:00:00Z', unlisted: [] }, [node('n') as any]);
    const { notModelled } = await simulate([], inputs(added, JSON.stringify(snapshot)));
    expect(notModelled).toMatchObject([{ name: 'JobFlow', message: expect.stringContaining('JobTemplate b') }]);
  });
});

it('takes a lone ColocationConfiguration, which changes nothing', async () => {
  const [, object] = MANIFEST_CASES.find(([, { kind }]) => kind === 'ColocationConfiguration')!;
  expect(await simulate([], inputs([object]))).toMatchObject({ notModelled: [], bindings: [] });
});
