import { describe, expect, it } from 'vitest';
import { GROUP_ANNOTATION } from '../../src/kube/objects/volcano.ts';
import { stowage, tempFolder } from '../support/cli.ts';
import { budget, listOf, node, packingProfile, pod, schedulerConfig, workload } from '../support/objects.ts';

const FILES = { 'cluster.json': listOf([node('a'), node('b'), pod('one')]) };

function run(command: string, files: Record<string, string> = {}) {
  return stowage(command.split(' '), { cwd: tempFolder({ ...FILES, ...files }) });
}

describe('hand-written clusters', () => {
  it.each([undefined, { phase: 'Running' }])('keeps a pod with the status %j under its budget', async (status) => {
    const db = { ...pod('db', { on: 'a', labels: { app: 'db' } }), status };
    const files = { 'db.json': listOf([node('a'), node('b'), db, budget('db', { minAvailable: 1 })]) };
    const { stdout } = await run('simulate --drain a --snapshot db.json -o json', files);
    expect(JSON.parse(stdout)).toMatchObject({ evictions: [], blocked: [{ pod: 'default/db' }] });
  });

  it('says why a node without a pod capacity takes no pod', async () => {
    const files = { 'bare.json': listOf([node('a', { resources: { pods: undefined } }), pod('one')]) };
    const { stdout } = await run('simulate --snapshot bare.json', files);
    expect(stdout).toContain('a node without status.allocatable.pods takes no pod');
  });

  it('says that a workload in a snapshot makes no pods', async () => {
    const files = { 'web.json': listOf([node('a'), workload('Deployment', 'web')]) };
    const { stdout } = await run('simulate --snapshot web.json', files);
    expect(stdout).toContain('give Deployment default/web with --add');
  });

  it('names the misspelt keys of what is added, and no key that is merely not read', async () => {
    const container = { name: 'c', args: [], resizePolicy: [], resources: { request: { cpu: '9' }, claims: [] } };
    const spec = { nodeselector: { a: 'b' }, hostPID: true, hostname: 'h', containers: [container] };
    const files = { 'web.json': listOf([workload('Deployment', 'web', spec)]) };
    const { stdout } = await run('simulate --snapshot cluster.json --add web.json -o json', files);
    expect(JSON.parse(stdout).notModelled.map((each: any) => each.message)).toEqual([
      'web.json:1: "request" in Deployment default/web is left out. Did you mean requests?',
      'web.json:1: "nodeselector" in Deployment default/web is left out. Did you mean nodeSelector?',
    ]);
  });

  it('names a key of a hand-written snapshot that is indented wrongly', async () => {
    const containers = [{ name: 'c', env: [{ name: 'A', resources: { requests: { cpu: '9' } } }] }];
    const files = { 'typed.json': listOf([node('a'), pod('one', { containers })]) };
    const { stdout } = await run('simulate --snapshot typed.json', files);
    expect(stdout).toContain('typed.json:1: "resources" in Pod default/one is left out. Check its indentation');
  });

  it('blames the snapshot when a drained pod lacks its claim, and sees no gain in the emptied node', async () => {
    const volumes = [{ name: 'data', persistentVolumeClaim: { claimName: 'data-db-0' } }];
    const files = {
      'db.json': listOf([node('a'), node('b'), pod('db-0', { on: 'a', owner: 'StatefulSet/db', volumes })]),
    };
    const { stdout } = await run('plan --drain a --snapshot db.json', files);
    expect(stdout).toContain('the snapshot lacks the claims');
    expect(stdout).not.toContain('Better');
  });

  it('says which pods a drain loses for want of a controller', async () => {
    const pods = [pod('alone', { on: 'a' }), pod('web-1', { on: 'a', owner: 'ReplicaSet/web' })];
    const files = { 'c.json': listOf([node('a'), node('b'), ...pods]) };
    const { stdout } = await run('plan --drain a --snapshot c.json', files);
    expect(stdout).toMatch(/^Worse: .*1 drained pod not replaced \(default\/alone\)/m);
  });

  it('lists pods without a controller by their PodGroup', async () => {
    const member = (name: string, group: string) =>
      pod(name, { requests: { cpu: '9' }, metadata: { annotations: { [GROUP_ANNOTATION]: group } } });
    const pods = [member('x0', 'x'), member('x1', 'x'), member('y0', 'y'), member('z', 'podgroup-z')];
    const { stdout } = await run('simulate --snapshot g.json -o json', { 'g.json': listOf([node('a'), ...pods]) });
    expect(JSON.parse(stdout).summary.pendingByWorkload.map((each: any) => each.workload)).toEqual([
      'PodGroup default/x',
      'PodGroup default/y',
      'bare pods in default',
    ]);
  });
});

describe('configs', () => {
  const misspelt = { 'c.json': schedulerConfig({ profiles: [packingProfile('default-schedular')] }) };

  it.each(['simulate', 'explain one', 'simulate -o markdown'])('%s frames a warning', async (command) => {
    const { stdout, stderr } = await run(`${command} c.json --snapshot cluster.json`, misspelt);
    expect(stdout + stderr).toMatch(/1 \| .*default-schedular.*\n.*\^{19}/);
  });

  it('names a changed profile that no pod uses, unless an added workload does', async () => {
    const files = {
      ...misspelt,
      'web.json': listOf([workload('Deployment', 'w', { schedulerName: 'default-schedular' })]),
    };
    const plan = async (more = '') => (await run(`plan c.json --snapshot cluster.json${more}`, files)).stdout;
    expect(await plan()).toMatch(/No pod names the profile default-schedular.*Did you mean default-scheduler\?/);
    expect(await plan(' --add web.json')).not.toContain('No pod names');
  });

  it.each(['plan gone.yaml', 'simulate --add gone.yaml'])('%s fails before the cluster is read', async (command) => {
    const { code, stderr } = await run(`${command} --snapshot broken.json`, { 'broken.json': '{' });
    expect([code, stderr]).toEqual([2, expect.stringContaining('cannot read gone.yaml')]);
  });

  it('says so when it is the baseline that would not start', async () => {
    const files = { ...misspelt, 'old.json': schedulerConfig({ parallelism: -1 }) };
    expect((await run('plan c.json --baseline old.json', files)).stdout).toContain('the baseline would not start');
  });

  it('says where a cluster goes that is given as a config', async () => {
    expect((await run('plan cluster.json')).stderr).toContain('go after --snapshot');
  });

  it('reads flow YAML wherever the real reader does', async () => {
    const conf = '{actions: "enqueue, allocate", tiers: [{plugins: [{name: gang}, {name: predicates}]}]}';
    const map = (text: string) => `{apiVersion: v1, kind: ConfigMap, metadata: {name: c}, data: {c: '${text}'}}`;
    const flow = '{apiVersion: kubescheduler.config.k8s.io/v1, kind: KubeSchedulerConfiguration}';
    const files = {
      'a.conf': conf,
      'b.yaml': map(conf),
      'c.yaml': map(schedulerConfig()),
      'd.yaml': flow,
      'e.yaml': map(flow),
    };
    const { stdout } = await run('check a.conf b.yaml c.yaml d.yaml e.yaml -o json', files);
    const errors = JSON.parse(stdout).findings.filter((each: any) => each.severity === 'error');
    expect(errors.map((each: any) => `${each.file} ${each.rule}`)).toEqual([
      'd.yaml document/syntax',
      'e.yaml document/syntax',
    ]);
  });

  it('puts a rise in stranded devices in the verdict', async () => {
    const gpu = { 'nvidia.com/gpu': '1' };
    const objects = [
      node('gpu', { resources: { 'nvidia.com/gpu': '4' } }),
      node('plain', { resources: { cpu: '64', memory: '256Gi' } }),
      pod('train', { on: 'gpu', requests: { cpu: '1', ...gpu } }),
      pod('web', { requests: { cpu: '3' } }),
    ];
    const files = { 'g.json': listOf(objects), 'c.json': schedulerConfig({ profiles: [packingProfile()] }) };
    const { stdout } = await run('plan c.json --snapshot g.json', files);
    expect(stdout).toContain('Worse now: 3 more nvidia.com/gpu stranded.');
  });
});
