import path from 'node:path';
import { beforeAll, expect, it } from 'vitest';
import { freePort } from '../support/child.ts';
import { stowage } from '../support/cli.ts';
import { describeWithControlPlane } from '../support/kubernetes.ts';
import { packingProfile, schedulerConfig } from '../support/objects.ts';
import { randomCluster } from '../support/random-cluster.ts';

describeWithControlPlane('plan, simulate and explain on a live cluster', (plane) => {
  const { first, nodes, others, pods } = randomCluster(3, { nodes: 8, pods: 40 });
  beforeAll(async () => {
    await plane.createAll(first);
    await plane.createAll([...nodes, ...others, ...pods]);
  });

  it('give what they give on its snapshot', async () => {
    const config = plane.writeFile('pack.json', schedulerConfig({ profiles: [packingProfile()] }));
    const file = path.join(plane.folder, 'cluster.json.gz');
    expect((await stowage(['snapshot', file, '--kubeconfig', plane.kubeconfig])).code).toBe(0);

    const { namespace, name } = pods[0].metadata;
    for (const command of [
      ['plan', config],
      ['simulate', config],
      ['explain', `${namespace}/${name}`],
    ]) {
      const live = await stowage([...command, '-o', 'json'], { env: { KUBECONFIG: plane.kubeconfig } });
      expect(live).toEqual(await stowage([...command, '-o', 'json', '--snapshot', file]));
      expect(JSON.parse(live.stdout).notModelled).toEqual([]);
    }
  });

  it('exit 2 with one message when the cluster cannot be reached', async () => {
    const server = `https://127.0.0.1:${await freePort()}`;
    const { code, stdout, stderr } = await stowage(['plan'], {
      env: { KUBECONFIG: plane.writeKubeconfig({ cluster: { server } }) },
    });
    expect([code, stdout, stderr.match(/^error:/gm)?.length]).toEqual([2, '', 1]);
    expect(stderr).toContain(server);
  });
});
