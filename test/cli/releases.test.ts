import { readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { stowage, tempFolder } from '../support/cli.ts';
import { CONFIG_HEAD, MANIFEST, manifestFor } from '../support/host.ts';

const SHAPE = `${CONFIG_HEAD}profiles:
  - pluginConfig:
      - name: VolumeBinding
        args: { shape: [{ utilization: 0, score: 0 }, { utilization: 100, score: 10 }] }
`;
const deployment = (flags: string, image = 'registry.k8s.io/kube-scheduler:v1.34.3') => `apiVersion: apps/v1
kind: Deployment
metadata: { name: second }
spec:
  template:
    spec:
      containers:
        - name: scheduler
          image: ${image}
          command:
            - kube-scheduler
${flags.replace(/(\S+) ?/g, '            - $1\n')}`;
const PROTECTIONS = `apiVersion: descheduler/v1alpha2
kind: DeschedulerPolicy
profiles:
  - name: main
    pluginConfig:
      - name: DefaultEvictor
        args:
          podProtections: { extraEnabled: [PodsWithPVC] }
      - name: RemoveDuplicates
    plugins: { balance: { enabled: [RemoveDuplicates] } }
`;

async function findingsIn(files: Record<string, string>, ...args: string[]) {
  const { stdout } = await stowage(['check', '.', ...args, '-o', 'json'], { cwd: tempFolder(files) });
  return JSON.parse(stdout).findings.map(({ file, severity, rule }) => `${file} ${severity} ${rule}`);
}

describe("kube-scheduler's flags", () => {
  it('are checked wherever they are written', async () => {
    const files = {
      'custom.yaml': deployment('--my-own=1', 'example.com/my-scheduler:2'),
      'deployment.yaml': deployment('--port=0'),
      'k3s.yaml': 'kube-scheduler-arg: [feature-gates=NoSuchGate=true]\n',
      'kubeadm.yaml': `apiVersion: kubeadm.k8s.io/v1beta4
kind: ClusterConfiguration
kubernetesVersion: v1.34.0
scheduler: { extraArgs: [{ name: cloud-provider, value: aws }] }
`,
      'talos.yaml': 'cluster:\n  scheduler:\n    extraArgs: { profiling: "no" }\n',
    };
    expect((await findingsIn(files)).sort()).toEqual([
      'deployment.yaml error kube-scheduler/dropped-flag',
      'k3s.yaml error kube-scheduler/feature-gate',
      'kubeadm.yaml error kube-scheduler/unknown-flag',
      'talos.yaml error kube-scheduler/invalid-flag',
    ]);
  });

  it("decide what apply takes: a host's gates count", async () => {
    const applyWith = async (flags: string[]) => {
      const host = { [`host${MANIFEST}`]: manifestFor({ flags }), 'host/etc/kubernetes/scheduler.conf': '' };
      const cwd = tempFolder({ ...host, 'config.yaml': SHAPE });
      return (await stowage(['apply', 'config.yaml', '--root', 'host', '--yes', '--no-wait'], { cwd })).code;
    };
    expect(await applyWith([])).toBe(1);
    expect(await applyWith(['--feature-gates=StorageCapacityScoring=true'])).toBe(0);
  });
});

describe('migrate', () => {
  it('takes a folder, and removes what the target refuses', async () => {
    const cwd = tempFolder({
      'deploy/flags.yaml': deployment(
        '--port=0 --feature-gates=MinDomainsInPodTopologySpread=true,SidecarContainers=true',
      ),
      'deploy/other.yaml': 'kind: Service\n',
      'deploy/policy.yaml': PROTECTIONS,
    });
    const read = (name: string) => readFileSync(path.join(cwd, 'deploy', name), 'utf8');
    const args = ['deploy', '--kube-version', '1.34', '--descheduler-version', '0.32'];
    expect((await stowage(['check', ...args], { cwd })).code).toBe(1);
    expect((await stowage(['migrate', ...args], { cwd })).stdout).toContain('-            - --port=0');
    expect(read('policy.yaml')).toBe(PROTECTIONS);

    expect((await stowage(['migrate', ...args, '--write'], { cwd })).code).toBe(0);
    expect(read('flags.yaml')).toBe(deployment('--feature-gates=SidecarContainers=true'));
    expect(read('policy.yaml')).toContain('ignorePvcPods: true');
    expect((await stowage(['check', ...args], { cwd })).code).toBe(0);
  });

  it('writes nothing in a folder if one file cannot be migrated', async () => {
    const cwd = tempFolder({ 'a.yaml': deployment('--port=0'), 'b.yaml': `${CONFIG_HEAD}parallelism: many\n` });
    expect((await stowage(['migrate', '.', '--write'], { cwd })).code).toBe(1);
    expect(readFileSync(path.join(cwd, 'a.yaml'), 'utf8')).toContain('--port=0');
  });
});

it("a descheduler policy is judged for its chart's release, unless one is given", async () => {
  const values = PROTECTIONS.split('\n').slice(2).join('\n      ');
  const files = {
    'release.yaml': `apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: { name: descheduler }
spec:
  chart: { spec: { chart: descheduler, version: 0.33.0 } }
  values:
    deschedulerPolicy:
      ${values}`,
  };
  expect(await findingsIn(files)).toEqual(['release.yaml error descheduler/unknown-arg']);
  expect(await findingsIn(files, '--descheduler-version', '0.34')).toEqual([]);
});
