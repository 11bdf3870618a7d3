// Hosts that each run a whole control plane, under real kubelets.
import { expect, it } from 'vitest';
import YAML from 'yaml';
import { apimodel, disabled } from '../support/apimodel.ts';
import { MANIFEST } from '../support/host.ts';
import { ALL_HOSTS, Cluster, GATED, programsFor } from '../support/machines/cluster.ts';
import { describeWithNetwork } from '../support/machines/network.ts';
import { RELEASE } from '../support/programs.ts';

const FROM = '1.33';

describeWithNetwork(
  'three whole control planes',
  new Cluster({ isWhole: true, release: FROM }),
  suite,
  programsFor(FROM),
);

function suite(cluster: Cluster) {
  async function stowage(...args: string[]) {
    const { code, output } = await cluster.stowage(...args, ...ALL_HOSTS);
    expect(code, output).toBe(0);
    return output;
  }

  it('keep a change through kubeadm upgrade, and show drift half-way', async () => {
    const { workstation, hosts } = cluster;
    await stowage('apply', cluster.config('kept'), ...GATED);
    await stowage('plan', '--kubeadm-out', '/shared/kubeadm');

    const version = await cluster.versionOf(RELEASE);
    // This also annotates each node, as joining would have.
    const upload = `/opt/${FROM}/kubeadm init phase upload-config all --config /etc/kubeadm.yaml`;
    for (const host of hosts) await host.sh(upload);
    const stored = JSON.parse(
      await cluster.kubectl('get', 'configmap', '-n', 'kube-system', 'kubeadm-config', '-o', 'json'),
    );
    const { scheduler } = YAML.parse(workstation.read('/shared/kubeadm/cluster-configuration.yaml'));
    const merged = { ...YAML.parse(stored.data.ClusterConfiguration), scheduler, kubernetesVersion: version };
    const patch = JSON.stringify({ data: { ClusterConfiguration: YAML.stringify(merged) } });
    await cluster.kubectl('patch', 'configmap', '-n', 'kube-system', 'kubeadm-config', '-p', patch);

    for (const host of hosts) {
      const flags = '--patches /shared/kubeadm/patches --etcd-upgrade=false --certificate-renewal=false';
      await host.sh(`/opt/${RELEASE}/kubeadm upgrade node phase control-plane ${flags}`);
      expect(host.read(MANIFEST)).toContain(`kube-scheduler:${version}`);
      if (host === hosts[0]) expect(await stowage('check')).toContain(`kube-apiserver:${version} on cp1, but`);
    }
    expect(await cluster.settled()).toEqual(['kept', 'kept', 'kept']);
    expect(await stowage('check')).toContain('no problems');
    expect(await stowage('apply', 'kept.yaml', ...GATED)).toContain('Nothing to change');
    await cluster.bindPods();
  });

  it("take an apimodel's change to another component", async () => {
    const [name, version] = ['kube-controller-manager', await cluster.versionOf(RELEASE)];
    const component = (each: string, more = {}) => ({
      name: each,
      containers: [{ name: each, image: `registry.k8s.io/${each}:${version}`, ...more }],
    });
    const components = [
      component('kube-apiserver'),
      component('kube-scheduler'),
      component(name, { memoryRequests: '123Mi' }),
      ...disabled('kube-addon-manager'),
    ];
    cluster.workstation.write('/root/apimodel.json', apimodel({ components }, RELEASE));
    const output = await stowage('apply', 'apimodel.json', ...GATED);
    expect(output.match(/^cp\d: kube-controller-manager is healthy/gm)).toHaveLength(3);
    for (const host of cluster.hosts) expect(host.read(`/etc/kubernetes/manifests/${name}.yaml`)).toContain('123Mi');
    expect(await stowage('check')).not.toContain('-drift');
  });
}
