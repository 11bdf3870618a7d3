// Each limit of docs/reference/limits.md, passed by each kind of input, with a small heap. The test's timeout bounds the time.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { stowage, tempFolder } from '../support/cli.ts';
import { CONFIG_HEAD, MANIFEST, manifestFor, tempHost } from '../support/host.ts';
import { listOf, node, pod, podSpec, workload } from '../support/objects.ts';

const MIB = 2 ** 20;
const env = { NODE_OPTIONS: '--max-old-space-size=128' };
const times = <T>(count: number, make: (i: number) => T) => Array.from({ length: count }, (_, i) => make(i));
const nested = (depth: number, inner = '') => `${'['.repeat(depth)}${inner}${']'.repeat(depth)}`;
const laughs = (levels: number) =>
  `a0: &a0 [x]\n${times(levels, (i) => `a${i + 1}: &a${i + 1} [${times(9, () => `*a${i}`).join()}]\n`).join('')}`;

/** Top-level YAML fields. */
const PAST = {
  size: () => `a: ${'x'.repeat(17 * MIB)}\n`,
  values: () => `a: [${'1,'.repeat(2_050_000)}]\n`,
  nesting: () => `a: ${nested(101)}\n`,
  'nesting, by far': () => `a: ${nested(200_000)}\n`,
  'nesting, by indentation': () => times(2500, (i) => `${' '.repeat(i)}a:\n`).join(''),
  'nesting, through aliases': () => times(9, (i) => `a${i}: &a${i} ${nested(60, i ? `*a${i - 1}` : '')}\n`).join(''),
  aliases: () => laughs(12),
  'aliases of long text': () => `a: &a ${'x'.repeat(MIB)}\nb: [${'*a,'.repeat(20_000)}]\n`,
};
const SAYS = { size: /over the limit of \d+ MiB/, values: /over [\d,]+ values/, nesting: /nested/, aliases: /aliases/ };
const ALL = Object.keys(PAST);
const EACH_LIMIT = Object.keys(SAYS);
const saysOf = (limit: string) => SAYS[/^\w+/.exec(limit)![0]];

async function expectRefusal(args: string[], files: Record<string, string | Uint8Array>, message: RegExp) {
  const { code, stdout, stderr } = await stowage(args, { cwd: tempFolder(files), env });
  const lines = (stdout + stderr).split('\n');
  expect(lines.filter((line) => /\berror[:[ ]/i.test(line) && !/^\d+ error/.test(line))).toEqual([
    expect.stringMatching(message),
  ]);
  expect((stdout + stderr).length).toBeLessThan(2000);
  expect(code).toBeOneOf([1, 2]);
}

describe('a config', () => {
  it.each(ALL)('of kube-scheduler is refused past the limit on %s', (limit) =>
    expectRefusal(['check', 'in.yaml'], { 'in.yaml': CONFIG_HEAD + PAST[limit]() }, saysOf(limit)),
  );

  describe.each([
    ['descheduler', 'apiVersion: descheduler/v1alpha2\nkind: DeschedulerPolicy\n'],
    ['Volcano', 'actions: allocate\ntiers: []\n'],
    ['TAS', 'apiVersion: telemetry.intel.com/v1alpha1\nkind: TASPolicy\n'],
    ['TopoLVM', 'listen: localhost:9251\ndefault-divisor: 1\n'],
  ])('of %s', (_, head) => {
    it.each(['size', 'nesting', 'aliases'])('is refused past the limit on %s', (limit) =>
      expectRefusal(['check', 'in.yaml'], { 'in.yaml': head + PAST[limit]() }, saysOf(limit)),
    );
  });

  it.each(['nesting', 'aliases'])('inside a ConfigMap is refused past the limit on %s', (limit) => {
    const inner = (CONFIG_HEAD + PAST[limit]()).replace(/^/gm, '    ');
    const wrapper = `apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a}\ndata:\n  config.yaml: |\n${inner}`;
    return expectRefusal(['check', 'in.yaml'], { 'in.yaml': wrapper }, saysOf(limit));
  });

  it.each(EACH_LIMIT)('is refused once when its Helm values are past the limit on %s', (limit) => {
    const values = `deschedulerPolicy: {profiles: []}\n${PAST[limit]()}`;
    return expectRefusal(['check', 'values.yaml'], { 'values.yaml': values }, saysOf(limit));
  });

  it('is refused when the aliases of its documents pass the limit together', () => {
    const documents = `${times(500, () => `${laughs(4)}---\n`).join('')}${CONFIG_HEAD}`;
    return expectRefusal(['check', 'in.yaml'], { 'in.yaml': documents }, SAYS.aliases);
  });
});

describe('JSON that apply reads', () => {
  const PLAN = readFileSync(path.join(import.meta.dirname, '../fixtures/stored/plan-v1.json'), 'utf8').trim();
  const MODEL = '{"apiVersion": "vlabs", "properties": {"orchestratorProfile": {}, "masterProfile": {}}}';

  it.each([
    ['an apimodel', 'size', MODEL, `"${'x'.repeat(4 * MIB)}"`],
    ['an apimodel', 'values', MODEL, `[${'1,'.repeat(MIB)}1]`],
    ['an apimodel', 'nesting', MODEL, nested(200_000)],
    ['a saved plan', 'size', PLAN, `"${'x'.repeat(4 * MIB)}"`],
  ])('is refused as %s past the limit on %s', (_, limit, json, value) => {
    const files = { 'in.json': `${json.slice(0, -1)}, "a": ${value}}` };
    return expectRefusal(['apply', 'in.json', `--root=${tempHost().root}`, '--yes', '--no-wait'], files, SAYS[limit]);
  });

  it('is refused as a saved plan with nesting where a digest belongs', () => {
    const files = { 'in.json': `${PLAN.slice(0, -1)}, "reads": {"a": ${nested(200_000)}}}` };
    return expectRefusal(
      ['apply', 'in.json', `--root=${tempHost().root}`, '--yes', '--no-wait'],
      files,
      /damaged at reads/,
    );
  });
});

it.each(EACH_LIMIT)('a manifest is refused past the limit on %s', (limit) => {
  const host = tempHost({ [MANIFEST]: manifestFor() + PAST[limit]() });
  const args = ['apply', 'in.yaml', `--root=${host.root}`, '--yes', '--no-wait'];
  return expectRefusal(args, { 'in.yaml': CONFIG_HEAD }, saysOf(limit));
});

it.each(EACH_LIMIT)('a kubeconfig is refused past the limit on %s', (limit) =>
  expectRefusal(['simulate', '--kubeconfig=in'], { in: `kind: Config\n${PAST[limit]()}` }, saysOf(limit)),
);

describe('a snapshot', () => {
  const HEAD = 'apiVersion: v1\nkind: Node\nmetadata: {name: a}\n';
  const refuse = (content: string | Uint8Array, message: RegExp) =>
    expectRefusal(['simulate', '--snapshot=in'], { in: content }, message);
  const json = (value: string) => `{"kind": "List", "items": [{"kind": "Node", "a": ${value}}]}`;

  it.each(ALL)('in YAML is refused past the limit on %s', (limit) => refuse(HEAD + PAST[limit](), saysOf(limit)));
  it('in JSON is refused past the limit on size', () => refuse(json(`"${'x'.repeat(17 * MIB)}"`), SAYS.size));
  it('in JSON is refused past the limit on nesting', () => refuse(json(nested(200_000)), SAYS.nesting));
  it('in gzip is refused past the limit on aliases', () => refuse(gzipSync(HEAD + PAST.aliases()), SAYS.aliases));

  it.each([
    ['one object', '{"a": "', SAYS.size],
    ['padding', listOf([node('a')]), /gzip data grows over the limit/],
  ])('in gzip is refused when it holds 20 GiB of %s', (_, opening, message) => {
    const member = gzipSync(Buffer.alloc(4 * MIB, ' '));
    return refuse(Buffer.concat([gzipSync(opening), ...times(5120, () => member)]), message);
  });
});

describe('--add', () => {
  const HUGE = 2_000_000_000;
  const metadata = { name: 'a', namespace: 'default' };
  const template = { spec: podSpec() };
  const volcanoJob = (tasks: number, replicas: number) => ({
    apiVersion: 'batch.volcano.sh/v1alpha1',
    kind: 'Job',
    metadata,
    spec: { tasks: times(tasks, (i) => ({ name: `task-${i}`, replicas, template })) },
  });
  const claiming = workload('StatefulSet', 'a', { replicas: 100_000 });
  Object.assign(claiming.spec, {
    volumeClaimTemplates: times(100, (i) => ({ metadata: { name: `v${i}` }, spec: {} })),
  });
  const volumes = times(100, (i) => ({ name: `v${i}`, ephemeral: { volumeClaimTemplate: { spec: {} } } }));
  const [nodes, daemonSets] = [times(2000, (i) => node(`n${i}`)), times(800, (i) => workload('DaemonSet', `d${i}`))];
  const [ONE, TOTAL] = [/over the limit of 150,000 for one workload/, /over the limit of 1,500,000/];

  it.each([
    ['a Deployment', [workload('Deployment', 'a', { replicas: 150_001 })], ONE],
    ['a ReplicaSet', [workload('ReplicaSet', 'a', { replicas: HUGE })], ONE],
    ['a StatefulSet', [workload('StatefulSet', 'a', { replicas: HUGE })], ONE],
    ['a Job', [{ apiVersion: 'batch/v1', kind: 'Job', metadata, spec: { parallelism: HUGE, template } }], ONE],
    ['a Volcano Job with one large task', [volcanoJob(1, HUGE)], ONE],
    ['a Volcano Job with many tasks', [volcanoJob(100, 100_000)], ONE],
    ['many Deployments', times(100, (i) => workload('Deployment', `d${i}`, { replicas: 100_000 })), TOTAL],
    ['a StatefulSet with many claims', [claiming], TOTAL],
    ['a Deployment with many ephemeral volumes', [workload('Deployment', 'a', { replicas: 100_000, volumes })], TOTAL],
    ['many DaemonSets on many nodes', daemonSets, TOTAL, nodes],
    ['many nodes under many DaemonSets', nodes, TOTAL, [node('a'), ...daemonSets]],
  ])('refuses %s', (_, added, message, cluster = [node('a')]) => {
    const files = { cluster: listOf(cluster), added: listOf(added) };
    return expectRefusal(['simulate', '--snapshot=cluster', '--add=added'], files, message);
  });

  it("shares its limit with a snapshot's Volcano Jobs that still wait for their pods", () => {
    const job = volcanoJob(1, 100_000);
    const ownerReferences = [{ apiVersion: job.apiVersion, kind: 'Job', name: 'a' }];
    const groups = times(100, (i) => ({
      apiVersion: 'scheduling.volcano.sh/v1beta1',
      kind: 'PodGroup',
      metadata: { ...metadata, name: `a-${i}`, ownerReferences },
      spec: { minMember: 1 },
    }));
    const files = {
      cluster: listOf([node('a'), job, ...groups]),
      'volcano.conf': 'actions: allocate\ntiers: [{plugins: [{name: gang}]}]\n',
    };
    return expectRefusal(['simulate', 'volcano.conf', '--snapshot=cluster'], files, TOTAL);
  });

  it('has the limits of a snapshot', () => {
    const files = { cluster: listOf([node('a')]), added: `kind: Deployment\n${PAST.aliases()}` };
    return expectRefusal(['simulate', '--snapshot=cluster', '--add=added'], files, SAYS.aliases);
  });
});

describe('a file that is within the limits, but too large for the heap', () => {
  const NODE = '"apiVersion": "v1", "kind": "Node", "metadata": {"name": "a"}';
  const TRACE = ['simulate', '--snapshot=cluster', '--trace=in'];
  const RECORDING = '{"stowageRecording": 1, "startedAt": "2030-01-01T00:00:00Z", "cluster": "a"}';
  it.each([
    ['a config', ['check', 'in'], () => `${CONFIG_HEAD}a: [${'1,'.repeat(400_000)}]`],
    ['a config with a long string', ['check', 'in'], () => `${CONFIG_HEAD}a: "${'x'.repeat(8 * MIB)}"`],
    ['a config of many profiles', ['check', 'in'], () => `${CONFIG_HEAD}profiles: [${'{},'.repeat(20_000)}]`],
    ['a JSON object', ['simulate', '--snapshot=in'], () => `{${NODE}, "a": [${'{},'.repeat(5e6)}{}]}`],
    ['a YAML string', ['simulate', '--snapshot=in'], () => `kind: Node\na: "${'\\n'.repeat(7e6)}"`],
    ['a YAML object', ['simulate', '--snapshot=in'], () => `kind: Node\na: [${'{},'.repeat(900_000)}]`],
    [
      'a trace with CRLF',
      TRACE,
      () => `name,submit,duration,note\r\n${`a,1,1,\u20AC${'x'.repeat(900)}\r\n`.repeat(40_000)}`,
    ],
    ['a job of a trace', TRACE, () => 'name,submit,duration,replicas\na,0,1,1999999'],
    ['a line of a recording', TRACE, () => `${RECORDING}\n[${'{},'.repeat(5e6)}{}]\n`],
    [
      'a saved plan',
      ['apply', 'in', '--root=.'],
      () => `{"kind": "StowagePlan", "formatVersion": 2, "hosts": [${'{},'.repeat(1e6)}{}]}`,
    ],
  ])('is refused as %s', (_, args, content) =>
    expectRefusal(args, { in: content(), cluster: listOf([node('a')]) }, /does not fit in Node's heap/),
  );

  it.each([
    ['cells', () => `name,submit,duration\na,1,1${','.repeat(3e7)}`, /in:2: the row is over the limit/],
    ['lines', () => RECORDING + '\n'.repeat(2e7), /has no jobs/],
  ])('is not a trace of empty %s', (_, content, message) => expectRefusal(TRACE, { in: content() }, message));
});

describe('a sound cluster that is too large for the heap', () => {
  const nodes = times(2000, (i) => node(`n${i}`, { resources: { cpu: '64', memory: '1Ti' } }));
  const unlike = (count: number) => times(count, (i) => pod(`p${i}`, { requests: { memory: String(i + 1) } }));

  it.each([
    ['in a snapshot', () => [listOf([...nodes, ...unlike(40_000)]), listOf([])]],
    ['with --add', () => [listOf(nodes), listOf([workload('StatefulSet', 'a', { replicas: 150_000 })])]],
  ])('is refused %s, with the way to a larger one', async (_, contents) => {
    const [cluster, added] = contents();
    const cwd = tempFolder({ cluster, added });
    const args = ['simulate', '--snapshot=cluster', '--add=added'];
    expect(await stowage(args, { cwd, env: { NODE_OPTIONS: '--max-old-space-size=48' } })).toEqual({
      code: 2,
      stdout: '',
      stderr: expect.stringMatching(/^error: .* heap of 48 MiB\n.*--max-old-space-size=192.*\n$/),
    });
  });
});

describe('work that takes more of the heap than its input', () => {
  const nodes = times(500, (i) => node(`n${i}`, { resources: { cpu: '64' } }));
  const limits = [{ type: 'Container', max: { memory: '1Gi' } }];
  const range = { apiVersion: 'v1', kind: 'LimitRange', metadata: { name: 'a' }, spec: { limits } };
  const run = (files: Record<string, string>, ...args: string[]) =>
    stowage(['simulate', '--snapshot=cluster', ...args], {
      cwd: tempFolder(files),
      env: { NODE_OPTIONS: '--max-old-space-size=48' },
    });

  it('is refused, as when admission gives each pod a spec of its own', async () => {
    const pods = times(12_000, (i) => pod(`p${i}`, { on: `n${i % 500}`, requests: { cpu: `${i + 1}m` } }));
    const { code, stderr } = await run({ cluster: listOf([...nodes, range, ...pods]) });
    expect([code, stderr]).toEqual([2, expect.stringMatching(/^error: .* heap of 48 MiB\n.*\n$/)]);
  });

  it('is not the printing of a result as YAML', async () => {
    const added = listOf([workload('ReplicaSet', 'a', { replicas: 15_000 })]);
    const { code, stdout } = await run({ cluster: listOf(nodes), added }, '--add=added', '--output=yaml');
    expect([code, stdout.match(/^  - pod: /gm)?.length]).toEqual([0, 15_000]);
  });
});
