import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { gunzipSync } from 'node:zlib';
import { beforeAll, expect, it } from 'vitest';
import { parse } from 'yaml';
import { readObjects } from '../../src/snapshot/read.ts';
import { readLiveCluster } from '../../src/live/read-cluster.ts';
import { renderChart } from '../support/chart.ts';
import { stowage, tempFolder } from '../support/cli.ts';
import { describeWithControlPlane } from '../support/kubernetes.ts';

const PRIVATE = 'hunter2';
const OLDER = JSON.stringify({ apiVersion: 'v1', stowage: { formatVersion: 1 }, items: [], kind: 'List' });
/** Strings that YAML 1.1 reads as something else when they are not quoted. */
const labels = { a: 'on', b: 'y', c: '0644', d: '1e3', e: '0o17', f: '1_000', g: 'null', h: '0x1F', no: 'N' };

async function collect(read) {
  const objects = [];
  return { objects, info: await read((object) => objects.push(object)) };
}

describeWithControlPlane(
  'snapshot',
  (plane) => {
    const snapshot = (args, kubeconfig = plane.kubeconfig) =>
      stowage(['snapshot', ...args], { env: { KUBECONFIG: kubeconfig } });
    const names = (items, kind) => items.filter((item) => item.kind === kind).map((item) => item.metadata.name);

    beforeAll(async () => {
      const env = [{ name: 'PASSWORD', value: PRIVATE }];
      const container = {
        name: 'app',
        image: 'app',
        command: [PRIVATE],
        args: [PRIVATE],
        env,
        resources: { requests: { cpu: '250m' } },
      };
      const spec = { containers: [container], initContainers: [{ ...container, name: 'init' }] };
      const annotations = {
        'kubectl.kubernetes.io/last-applied-configuration': PRIVATE,
        note: PRIVATE,
        'volcano.sh/hook': `https://a:${PRIVATE}@b`,
      };
      const metadata = { name: 'web', labels, annotations };
      const selector = { matchLabels: labels };
      await plane.createAll([
        { apiVersion: 'v1', kind: 'Node', metadata: { name: 'a' }, status: { allocatable: { cpu: '4' } } },
        { apiVersion: 'v1', kind: 'Pod', metadata, spec },
        { apiVersion: 'apps/v1', kind: 'Deployment', metadata, spec: { selector, template: { metadata, spec } } },
        { apiVersion: 'policy/v1', kind: 'PodDisruptionBudget', metadata, spec: { selector, minAvailable: 1 } },
        { apiVersion: 'v1', kind: 'Secret', metadata, stringData: { password: PRIVATE } },
        { apiVersion: 'v1', kind: 'ConfigMap', metadata, data: { password: PRIVATE } },
        ...Array.from({ length: 510 }, (_, index) => ({
          apiVersion: 'v1',
          kind: 'Node',
          metadata: { name: `n${index}` },
        })),
      ]);
    });

    it('keeps what scheduling reads, over several pages, and nothing private', async () => {
      const { code, stdout, stderr } = await snapshot([]);
      const list = JSON.parse(stdout);
      expect(list).toMatchObject({ apiVersion: 'v1', kind: 'List', stowage: { unlisted: [] } });
      expect(list.stowage.serverVersion).toContain(`v${plane.release}.`);
      expect(new Set(names(list.items, 'Node')).size).toBe(511);
      expect(list.items.find((item) => item.kind === 'Pod').spec.containers[0].resources.requests).toEqual({
        cpu: '250m',
      });
      expect(names(list.items, 'PodDisruptionBudget')).toEqual(['web']);
      expect(stdout).not.toMatch(new RegExp(`${PRIVATE}|Secret|ConfigMap|managedFields`));
      expect([code, stderr]).toEqual([0, expect.stringMatching(/^Wrote 511 nodes, 1 pod and \d+ other objects/)]);
    });

    it.each(['cluster.json', 'cluster.yaml.gz'])(
      'writes %s, which reads back as the live cluster does',
      async (name) => {
        const folder = tempFolder({ [name]: OLDER });
        const file = path.join(folder, name);
        expect(await snapshot([file])).toMatchObject({ code: 0, stdout: '' });
        const live = await collect((onObject) => readLiveCluster({ kubeconfig: plane.kubeconfig }, onObject));
        const saved = await collect((onObject) => readObjects([file], onObject));
        const objects = JSON.parse(JSON.stringify(live.objects).replaceAll(':hunter2@', ':***@'));
        expect(saved).toEqual({
          objects,
          info: expect.objectContaining({ ...live.info, takenAt: expect.any(String) }),
        });
        expect(readdirSync(folder)).toEqual([name]);
        if (name.endsWith('.gz')) expect(gunzipSync(readFileSync(file)).toString()).toMatch(/^apiVersion: v1\n/);
      },
    );

    it('names each kind that a restricted role may not list, with the cost', async () => {
      const rules = [{ apiGroups: [''], resources: ['nodes', 'pods', 'namespaces'], verbs: ['list'] }];
      const { code, stdout, stderr } = await snapshot(
        ['-o', 'yaml'],
        await plane.serviceAccountKubeconfig('narrow', rules),
      );
      const list = parse(stdout);
      expect(code).toBe(0);
      expect(names(list.items, 'Pod')).toEqual(['web']);
      expect(list.stowage.unlisted).toContainEqual({
        kind: 'PodDisruptionBudget',
        cost: expect.stringContaining('budget'),
      });
      expect(stderr).toMatch(/warning: could not list PodDisruptionBudget objects: .*budget/);
      expect(stderr).not.toMatch(/Namespace|PodGroup|Metrics/);
    });

    it("needs no more than the chart's reader role", async () => {
      const [{ rules }] = await renderChart({ reader: { enabled: true } });
      const { info } = await collect(async (onObject) =>
        readLiveCluster({ kubeconfig: await plane.serviceAccountKubeconfig('reader', rules) }, onObject),
      );
      expect(info.unlisted).toEqual([]);
    });

    it('fails without the pods, and leaves the older file', async () => {
      const rules = [{ apiGroups: [''], resources: ['nodes'], verbs: ['list'] }];
      const file = path.join(tempFolder({ 'cluster.json': OLDER }), 'cluster.json');
      const result = await snapshot([file], await plane.serviceAccountKubeconfig('no-pods', rules));
      expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining('may not list pods across') });
      expect(readFileSync(file, 'utf8')).toBe(OLDER);
    });

    it.each(['json', 'yaml'])('refuses a heap that has no room for a page of %s', async (format) => {
      const env = { KUBECONFIG: plane.kubeconfig, NODE_OPTIONS: '--max-old-space-size=24' };
      expect(await stowage(['snapshot', '-o', format], { env })).toMatchObject({
        code: 2,
        stderr: expect.stringMatching(/^error: .* heap of 24 MiB\n/),
      });
    });

    it('says which file it cannot write', async () => {
      const file = path.join(tempFolder(), 'missing/cluster.json');
      expect(await snapshot([file])).toMatchObject({
        code: 2,
        stderr: expect.stringContaining(`cannot write ${file}: no such`),
      });
    });

    it('gives one message when the cluster is down, and one when there is none', async () => {
      await plane.stopApiServer();
      const down = expect.stringMatching(/^error: cannot reach the API server at .*ECONNREFUSED.*\n.*\n$/);
      expect(await snapshot([])).toEqual({ code: 2, stdout: '', stderr: down });
      const none = expect.stringMatching(/^error: no cluster is configured.*\n.*\n$/);
      expect(await stowage(['snapshot'])).toEqual({ code: 2, stdout: '', stderr: none });
    });
  },
  { programs: ['helm'] },
);
