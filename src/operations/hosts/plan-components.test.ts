import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { API_SERVER_CONFIG, apimodel, disabled } from '../../../test/support/apimodel.ts';
import { tempFolder } from '../../../test/support/cli.ts';
import { CONFIG_HEAD, MANIFEST, manifestFor, MANIFESTS, tempHost } from '../../../test/support/host.ts';
import { apply } from '../apply.ts';
import { plan } from '../plan.ts';
import { rollback } from '../rollback.ts';

const FOLDER = path.dirname(MANIFEST);
const SCHEDULER = 'kube-scheduler';
const OTHERS = disabled('kube-apiserver', 'kube-controller-manager', 'kube-addon-manager');
const API_SERVER = `kind: Pod
metadata: {name: kube-apiserver}
spec:
  containers:
  - name: kube-apiserver
    image: registry.k8s.io/kube-apiserver:v1.33.2 # pinned
    command: [kube-apiserver, --admission-control=Mine, --etcd-servers=https://10.0.0.1:2379, "--feature-gates=PodDisruptionConditions=true,Mine=true"]
`;

const fileOf = (text, name = 'apimodel.json') => path.join(tempFolder({ [name]: text }), name);
const schedulerOnly = (fields = {}, settings = {}, version = '1.34.4') =>
  fileOf(apimodel({ components: [...OTHERS, { name: SCHEDULER, ...fields }], ...settings }, version));
const run = (host, files, options = {}) => apply([files].flat(), { root: host.root, wait: false, ...options });
const rules = ({ findings }) => findings.map(({ rule }) => rule);
const container = (host, file = MANIFEST) => host.yaml(file).spec.containers.find(({ name }) => file.includes(name));
const refusal = (rule) => ({
  findings: expect.arrayContaining([expect.objectContaining({ rule, severity: 'error' })]),
});

describe('a manifest that is there', () => {
  it("takes the image, the resources and the scheduler's flags, and keeps its own", async () => {
    const host = tempHost({ [MANIFEST]: `# ours\n${manifestFor({ flags: ['--v=1', '--kube-api-qps=70'] })}` });
    const schedulerConfig = { '--v': '4', '--kubeconfig': '/var/lib/kubelet/kubeconfig', '--profiling': 'false' };
    const before = host.read(MANIFEST);
    await run(host, schedulerOnly({ containers: [{ name: SCHEDULER, memoryLimits: '1Gi' }] }, { schedulerConfig }));
    expect(host.read(MANIFEST)).toBe(
      before
        .replace('--v=1', '--v=4')
        .replace(
          / {4}image: .*/,
          '    - --profiling=false\n    image: mcr.microsoft.com/oss/v2/kubernetes/kube-scheduler:v1.34.4',
        )
        .replace('cpu: 100m\n', 'cpu: 100m\n      limits:\n        memory: 1Gi\n'),
    );
  });

  it.each(Object.keys(MANIFESTS))('takes a command, and nothing the second time: %s', async (name) => {
    const host = tempHost({ [MANIFEST]: MANIFESTS[name], '/var/lib/kubelet/kubeconfig': 'kind: Config' });
    const model = schedulerOnly({ config: { command: '"/mine", "--quiet=true"' } }, {}, '1.22');
    const first = await run(host, model, { force: true });
    const { command, args = [] } = container(host);
    if (!rules(first).includes('components/command-kept'))
      expect(command.slice(0, 2)).toEqual(['/mine', '--quiet=true']);
    expect([...command, ...args].join(' ')).toContain('--kubeconfig');
    expect((await run(host, model)).changes).toEqual([]);
  });

  it('is replaced by data as given, and removed when disabled; a rollback brings it back', async () => {
    const host = tempHost();
    const before = host.tree();
    const data = `# mine\n${manifestFor()}`.replaceAll('\n', '\r\n');
    await run(host, schedulerOnly({ data: btoa(data) }));
    expect(host.read(MANIFEST)).toBe(data);
    expect(rules(await run(host, schedulerOnly({ enabled: false })))).toContain('components/removed');
    expect(fs.readdirSync(host.at(FOLDER))).toEqual([]);
    await rollback(1, { root: host.root, wait: false });
    expect(host.tree()).toEqual(before);
  });

  it.each(['kind: Pod', 'a: [', btoa(manifestFor()), 'kind: Pod\nspec: {containers: [{image: a}]}'])(
    'is not replaced by data that the kubelet would not run, case %#',
    async (data) => {
      const model = schedulerOnly({ data: btoa(data) });
      await expect(run(tempHost(), model)).rejects.toMatchObject(refusal('components/unusable'));
    },
  );

  it('is not given a limit below its own request, or a version that aks-engine would swap for another', async () => {
    const low = schedulerOnly({ containers: [{ name: SCHEDULER, cpuLimits: '50m' }] });
    await expect(run(tempHost(), low)).rejects.toMatchObject(refusal('components/unusable'));
    await expect(run(tempHost(), schedulerOnly({}, {}, '1.34.1'))).rejects.toMatchObject(
      refusal('components/unusable'),
    );
  });
});

describe('a manifest that is missing', () => {
  it("is generated from the flag map, with aks-engine's defaults and enforced flags", async () => {
    const host = tempHost();
    fs.rmSync(host.at(MANIFEST));
    await run(host, schedulerOnly({}, { schedulerConfig: { '--v': '5', '--leader-elect': 'false' } }, '1.26'));
    expect(container(host)).toMatchObject({
      command: [SCHEDULER],
      args: [
        '--bind-address=127.0.0.1',
        '--feature-gates=PodSecurity=true',
        '--kubeconfig=/var/lib/kubelet/kubeconfig',
        '--leader-elect=true',
        '--profiling=false',
        '--tls-min-version=VersionTLS12',
        '--v=5',
      ],
    });
  });

  it('is not written when the pod could not start, and the plan says what it lacks', async () => {
    const host = tempHost();
    const { findings } = await run(host, fileOf(apimodel({ components: disabled('kube-controller-manager') })));
    expect(findings.filter(({ rule }) => rule === 'components/not-generated').map(({ message }) => message)).toEqual([
      expect.stringMatching(/kube-apiserver.*apiServerConfig lacks --etcd-servers/),
      expect.stringMatching(/kube-addon-manager: it needs \/var\/lib\/kubelet\/kubeconfig/),
    ]);
    expect(fs.readdirSync(host.at(FOLDER))).toEqual(['kube-scheduler.yaml']);
  });
});

describe('an upgrade of a host', () => {
  const upgrade = { upgrade: true, kubeVersion: 34 };
  const model = () =>
    fileOf(apimodel({ apiServerConfig: API_SERVER_CONFIG, components: disabled('kube-addon-manager') }, '1.33'));
  const hostAt = (release, flags = []) =>
    tempHost({ [MANIFEST]: manifestFor({ release, flags }), [`${FOLDER}/kube-apiserver.yaml`]: API_SERVER });

  it('changes the API server first, drops the gates that are gone, and asks about etcd', async () => {
    const host = hostAt('1.33');
    const proposals = [];
    const { changes } = await run(host, model(), { ...upgrade, confirm: (proposal) => proposals.push(proposal) > 0 });
    expect(changes.map(({ file }) => path.parse(file).name)).toEqual([
      'kube-apiserver',
      'kube-controller-manager',
      SCHEDULER,
    ]);
    expect(proposals[0].precaution).toContain('backup of etcd');
    expect(host.read(`${FOLDER}/kube-apiserver.yaml`)).toBe(
      API_SERVER.replace('registry.k8s.io', 'mcr.microsoft.com/oss/v2/kubernetes')
        .replace('1.33.2', '1.34.4')
        .replace('PodDisruptionConditions=true,', ''),
    );
  });

  it('does not ask about etcd within a minor release', async () => {
    expect((await run(hostAt('1.33'), model())).precaution).toBeUndefined();
  });

  it('refuses to skip a release unless it is forced', async () => {
    const host = hostAt('1.32');
    const before = host.tree();
    await expect(run(host, model(), upgrade)).rejects.toMatchObject(refusal('components/version-jump'));
    expect(host.tree()).toEqual(before);
    expect((await run(host, model(), { ...upgrade, force: true })).id).toBe(1);
  });

  it("refuses when the new scheduler would not take the host's flags", async () => {
    const host = tempHost({ [MANIFEST]: manifestFor({ release: '1.23', flags: ['--port=0'] }) });
    await expect(run(host, schedulerOnly({}, {}, '1.24'))).rejects.toMatchObject(refusal('host/dropped-flag'));
  });

  it('takes a config for the new release and a preset in the same change', async () => {
    const host = tempHost({ [MANIFEST]: manifestFor({ release: '1.24' }) });
    const files = [fileOf(`${CONFIG_HEAD}parallelism: 4\n`, 'config.yaml'), schedulerOnly({}, {}, '1.24')];
    const options = { upgrade: true, kubeVersion: 25, with: ['topolvm'] };
    const { id, changes } = await run(host, files, options);
    expect([id, container(host).image]).toEqual([1, expect.stringContaining('v1.25.13')]);
    expect(host.yaml(changes[0].file)).toMatchObject({ parallelism: 4, extenders: [{ filterVerb: 'predicate' }] });
    expect((await run(host, files, options)).changes).toEqual([]);
  });

  it("is saved as a plan without the model's text, which apply refuses once the model has changed", async () => {
    const host = hostAt('1.33');
    const file = fileOf(apimodel({ etcdEncryptionKey: 'hunter2' }, '1.33'));
    const out = path.join(tempFolder(), 'saved');
    const snapshot = [fileOf('{"apiVersion": "v1", "kind": "Node", "metadata": {"name": "a"}}', 'cluster.json')];
    const planned = await plan([file], { root: host.root, snapshot, out, ...upgrade });
    expect(fs.readFileSync(out, 'utf8')).not.toContain('hunter2');

    fs.appendFileSync(file, ' ');
    await expect(apply([out], { wait: false })).rejects.toThrow('has changed since the plan was made');
    fs.truncateSync(file, fs.statSync(file).size - 1);
    expect((await apply([out], { wait: false })).changes).toEqual(planned.changes);
  });
});

describe('a host with an API server', () => {
  const FILE = `${FOLDER}/kube-apiserver.yaml`;
  const hostAt133 = () => tempHost({ [FILE]: API_SERVER, [MANIFEST]: manifestFor({ release: '1.33' }) });
  const model = (...components) => fileOf(apimodel({ components: [...OTHERS.slice(1), ...components] }));
  const asData = (text) => model({ name: 'kube-apiserver', enabled: true, data: btoa(text) });

  it('does not let the scheduler get ahead of it, unless forced', async () => {
    await expect(run(hostAt133(), asData(API_SERVER))).rejects.toMatchObject(refusal('components/ahead-of-apiserver'));
    expect(rules(await run(hostAt133(), asData(API_SERVER), { force: true }))).toContain(
      'components/ahead-of-apiserver',
    );
    expect(rules(await run(hostAt133(), model()))).not.toContain('components/ahead-of-apiserver');
  });

  it('is asked about etcd before a rollback to another minor release, and only then', async () => {
    const host = hostAt133();
    await run(host, model());
    await run(host, [], { with: ['topolvm'] });
    const back = () => rollback(undefined, { root: host.root, wait: false });
    expect(await back()).toMatchObject({ precaution: undefined, findings: [] });
    expect(await back()).toMatchObject({
      precaution: expect.stringContaining('backup of etcd'),
      findings: [{ rule: 'components/etcd-backup', message: expect.stringContaining('back to 1.33') }],
    });
  });
});
