// The Dockerfile and the chart together, under a real kubelet.
import { execFile } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';
import { renderChart } from '../support/chart.ts';
import { tempFolder } from '../support/cli.ts';
import { Cluster, PATIENT, programsFor } from '../support/machines/cluster.ts';
import { debianPackages } from '../support/machines/debian.ts';
import { describeWithNetwork, newUserNamespace } from '../support/machines/network.ts';
import { ROOT } from '../support/manual.ts';
import { waitFor } from '../support/wait.ts';

const IMAGE = { repository: 'localhost/stowage', tag: 'test' };
const buildah = () =>
  debianPackages('buildah', ['buildah', 'libgpgme11', 'libassuan0', 'libsubid4', 'libdevmapper1.02.1']);

describeWithNetwork('the image', new Cluster(), suite, [...programsFor(), 'helm', buildah]);

function suite(cluster: Cluster) {
  it("builds without privileges, and runs the chart's TopoLVM extender", async () => {
    const folder = tempFolder();
    const script = [
      path.join(import.meta.dirname, 'build-image.sh'),
      buildah(),
      folder,
      `${IMAGE.repository}:${IMAGE.tag}`,
    ];
    const { owner, enter } = await newUserNamespace();
    await promisify(execFile)('nsenter', [...enter, `--wd=${ROOT}`, 'bash', ...script]).finally(() => owner.stop());
    const [host] = cluster.hosts;
    fs.copyFileSync(path.join(folder, 'image.tar'), host.at('/tmp/image.tar'));
    await host.sh('ctr -n k8s.io images import /tmp/image.tar');

    // This cluster has no controller manager, so the test makes the workload's pod.
    const objects = await renderChart({ image: IMAGE, topolvm: { enabled: true } });
    const workload = objects.find(({ spec }) => spec?.template);
    const { metadata, spec } = workload.spec.template;
    const pod = {
      apiVersion: 'v1',
      kind: 'Pod',
      metadata: { ...metadata, name: 'daemon' },
      spec: { ...spec, nodeName: host.name },
    };
    const items = [...objects.filter((each) => each !== workload), pod];
    cluster.workstation.write('/tmp/chart.json', JSON.stringify({ apiVersion: 'v1', kind: 'List', items }));
    await cluster.kubectl('label', 'node', host.name, 'node-role.kubernetes.io/control-plane=');
    await cluster.kubectl('create', '-f', '/tmp/chart.json');

    const status = async () => JSON.parse(await cluster.kubectl('get', 'pod', 'daemon', '-o', 'json')).status;
    await waitFor(
      'the daemon to be ready',
      async () => {
        expect(await status()).toMatchObject({ containerStatuses: [{ ready: true }] });
        return true;
      },
      PATIENT,
    );
    expect(await host.sh('ps -o uid= -p $(pgrep -f "^node .*run extender topolvm")')).not.toBe('0');
  });
}
