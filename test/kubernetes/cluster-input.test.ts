import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { beforeAll, expect, it } from 'vitest';
import { parseAllDocuments } from 'yaml';
import { admitClaim, admitPod } from '../../src/apiserver/admission.ts';
import { ClusterApi } from '../../src/apiserver/cluster-api.ts';
import { addObjects } from '../../src/simulation/scenarios/add.ts';
import { normalizeObject } from '../../src/snapshot/normalize.ts';
import { readObjects } from '../../src/snapshot/read.ts';
import { apiVersionOf, RESOURCES } from '../../src/kube/objects/resources.ts';
import { parseQuantity } from '../../src/kube/quantity.ts';
import { parseSelector } from '../../src/kube/selector-syntax.ts';
import { matchesRequirements } from '../../src/kube/selectors.ts';
import { clusterOf } from '../support/engine.ts';
import { describeWithControlPlane } from '../support/kubernetes.ts';
import { program } from '../support/programs.ts';
import { waitFor } from '../support/wait.ts';

const FIXTURES = path.resolve(import.meta.dirname, '../../src/snapshot/fixtures');
const documentsOf = (name) =>
  parseAllDocuments(readFileSync(path.join(FIXTURES, name), 'utf8')).map((each) => each.toJS());
const [cluster, pods, workloads] = ['cluster.yaml', 'pods.yaml', 'workloads.yaml'].map(documentsOf);
const titled = (objects) => objects.map((object) => [`${object.kind} ${object.metadata.name}`, object]);

const known = clusterOf(cluster);
const ADMISSIONS = {
  Pod: (pod) => admitPod(known, pod),
  PersistentVolumeClaim: (claim) => admitClaim(claim, known.objects),
};
const admit = (object) => ADMISSIONS[object.kind]?.(object) ?? object;

const SET_BY_SERVER = ['uid', 'resourceVersion', 'generation', 'creationTimestamp'];
const QUANTITY_LISTS = ['requests', 'limits', 'overhead', 'capacity', 'allocatable'];

/** Without what the server stamps on an object, and with quantities as amounts. */
function comparable(object) {
  const { status, ...rest } = normalizeObject(object);
  const text = JSON.stringify(
    object.kind === 'Node' ? { ...rest, spec: rest.spec ?? {}, allocatable: status?.allocatable } : rest,
    (key, value) => {
      if (SET_BY_SERVER.includes(key)) return undefined;
      if (!QUANTITY_LISTS.includes(key) || typeof value !== 'object' || Array.isArray(value)) return value;
      return Object.fromEntries(
        Object.entries(value).map(([name, amount]) => [name, String(parseQuantity(amount) ?? amount)]),
      );
    },
  );
  return JSON.parse(text);
}

/** In a fixed order, with the hashes, uids and name suffixes that controllers draw masked. */
function masked(objects) {
  const mask = (object) =>
    JSON.stringify(comparable(object))
      .replace(/[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/g, 'UID')
      .replace(/(?<=["-])[bcdfghj-np-tv-z24-9]{5,10}(?=["-])/g, 'X');
  return objects
    .map(mask)
    .sort()
    .map((text) => JSON.parse(text));
}

describeWithControlPlane(
  'cluster input',
  (plane) => {
    const kubectl = (...args) =>
      execFileSync(program('kubectl'), [
        `--kubeconfig=${plane.kubeconfig}`,
        `--cache-dir=${plane.folder}/cache`,
        ...args,
      ]);
    const unlessRefused = (error) => {
      if (error.status !== 400) throw error;
    };

    beforeAll(async () => {
      for (const object of cluster) await plane.create(object);
      const controllers = 'deployment replicaset replicationcontroller statefulset daemonset job ephemeral-volume';
      plane.startControllerManager(controllers.split(' '));
      // Admission reads classes and ranges from caches that fill a moment later.
      await waitFor('admission to see the classes', async () => {
        const probe = pods.find((pod) => pod.metadata.name === 'sandboxed');
        const { spec } = await plane.request('POST', '/api/v1/namespaces/limited/pods?dryRun=All', probe);
        return spec.priority > 0 && spec.containers[0].resources.requests;
      });
    });

    it('serves each kind where the table says', async () => {
      for (const [kind, resource] of Object.entries(RESOURCES)) {
        // 1.34 does not serve these by default.
        if (['DeviceTaintRule', 'KubePodGroup', 'KubeWorkload'].includes(kind)) continue;
        const { resources } = await plane
          .request('GET', `${resource.group ? '/apis' : '/api'}/${apiVersionOf(resource)}`)
          .catch(
            // Kinds that an add-on defines are not on a bare API server.
            (error) => (/^[a-z]*$|(?<!metrics)\.k8s\.io$/.test(resource.group) ? Promise.reject(error) : {}),
          );
        if (resources)
          expect(resources).toContainEqual(
            expect.objectContaining({
              kind: resource.servedAs ?? kind,
              name: resource.plural,
              namespaced: resource.namespaced,
            }),
          );
      }
    });

    it('accepts the same quantities as the API server, as the same amounts', async () => {
      const soup = fc.string({ unit: fc.constantFrom(...Array.from('0159.+-eEiKMGmnuk')), minLength: 1, maxLength: 4 });
      const sound = fc.stringMatching(/^[+-]?\d{0,21}(\.\d{0,12})?([KMGTPE]i|[numkMGTPE]|[eE][+-]?1?\d)?$/);
      const samples = [...fc.sample(soup, { seed: 1, numRuns: 300 }), ...fc.sample(sound, { seed: 1, numRuns: 300 })];
      const differences = [];
      for (const capacity of new Set(samples)) {
        // Unlike a pod's resources, this field is not rounded to thousandths.
        const body = { metadata: { name: 'q' }, storageClassName: 'any', maximumVolumeSize: capacity };
        const route = '/apis/storage.k8s.io/v1/namespaces/default/csistoragecapacities?dryRun=All';
        const stored = await plane.request('POST', route, body).catch(unlessRefused);
        const [ours, theirs] = [parseQuantity(capacity), stored && parseQuantity(stored.maximumVolumeSize)];
        // Go has no suffix past E, and prints such an amount wrongly.
        const printable = ours === undefined || (ours < 0n ? -ours : ours) < 10n ** 30n;
        if (printable ? ours !== theirs : !stored)
          differences.push({ capacity, ours, stored: stored?.maximumVolumeSize });
      }
      expect(differences).toEqual([]);
    });

    it('accepts the same selector strings as the API server, and selects the same objects', async () => {
      const labelSets = [{}, { a: '' }, { a: '1' }, { a: 'b', b: '7' }, { in: 'in', b: 'a' }];
      const metadata = labelSets.map((labels, index) => ({ name: `set-${index}`, namespace: 'kube-public', labels }));
      await plane.createAll(metadata.map((each) => ({ apiVersion: 'v1', kind: 'ConfigMap', metadata: each })));
      const soup = fc.string({ unit: fc.constantFrom(...Array.from('ab1=!(),<> -'), ' in ', ' notin '), maxLength: 6 });
      const near = fc.stringMatching(
        /^(!?(a|b|in) ?((=|==|!=|<|>) ?(a|b|1|5|in)?| (in|notin) ?\((a|b|1|,|,| ){0,4}\))?,?){1,2}$/,
      );
      const differences = [];
      for (const text of new Set([
        ...fc.sample(soup, { seed: 1, numRuns: 400 }),
        ...fc.sample(near, { seed: 1, numRuns: 800 }),
      ])) {
        const route = `/api/v1/namespaces/kube-public/configmaps?labelSelector=${encodeURIComponent(text)}`;
        const theirs = (await plane.request('GET', route).catch(unlessRefused))?.items.map(
          (item) => item.metadata.name,
        );
        const requirements = parseSelector(text);
        const ours =
          requirements &&
          metadata.filter(({ labels }) => matchesRequirements(requirements, labels)).map(({ name }) => name);
        if (String(ours) !== String(theirs)) differences.push({ text, ours, theirs });
      }
      expect(differences).toEqual([]);
    });

    // The server's answer is normalized too, so `toMatchObject` against the raw answer shows that it had each default.
    it.each(titled([...cluster, ...pods]))('defaults and admits %s as the API server does', async (_, written) => {
      const stored = (await plane.get(written)) ?? (await plane.create(written));
      const ours = admit(normalizeObject(written));
      expect(comparable(ours)).toEqual(comparable(stored));
      const { status: _status, ...rest } = normalizeObject(stored);
      expect(stored).toMatchObject(rest);
    });

    it.each(titled(workloads))('expands %s as its controller does', async (_, written) => {
      const namespace = written.metadata.name;
      const workload = { ...written, metadata: { ...written.metadata, namespace } };
      await plane.create({ apiVersion: 'v1', kind: 'Namespace', metadata: { name: namespace } });
      const stored = await plane.create(workload);
      const simulated = clusterOf(cluster);
      addObjects(new ClusterApi(simulated), [normalizeObject(workload)]);
      const ours = [...simulated.objects.all(), ...simulated.pods.values().map((pod) => pod.toObject())].filter(
        ({ kind, metadata }) =>
          metadata.namespace === namespace && kind !== 'ControllerRevision' && metadata.name !== namespace,
      );
      const theirs = await waitFor('the controller to finish', async () => {
        const kinds = [
          ['v1', 'Pod'],
          ['v1', 'PersistentVolumeClaim'],
          ['apps/v1', 'ReplicaSet'],
        ];
        const listed = await Promise.all(kinds.map(([apiVersion, kind]) => plane.list(apiVersion, kind, namespace)));
        const created = listed.flat().filter(({ metadata }) => metadata.uid !== stored.metadata.uid);
        return created.length >= Math.max(1, ours.length) && created;
      });
      expect(masked(ours)).toEqual(masked(theirs));
    });

    it("reads the same objects from kubectl's JSON and YAML", async () => {
      await plane.stopPrograms();
      const read = async (format) => {
        const dump = kubectl(
          'get',
          'nodes,pods,pvc,pv,sc,deploy,sts,ds,jobs',
          '-A',
          '--show-managed-fields',
          '-o',
          format,
        );
        const objects = [];
        await readObjects([plane.writeFile(`dump.${format}`, dump)], (object) => objects.push(object));
        return objects;
      };
      const fromJson = await read('json');
      expect(fromJson.map(({ kind }) => kind)).toContain('Node');
      expect(await read('yaml')).toEqual(fromJson);
    });

    it.each(['json', 'yaml'])('reads cluster-info dump in %s, from its output and from its folder', async (format) => {
      const namesIn = async (file) => {
        const objects = [];
        await readObjects([file], (object) => objects.push(object));
        return objects.map(({ kind, metadata }) => `${kind}/${metadata.name}`.toLowerCase());
      };
      const listed = kubectl('get', 'nodes,pods', '-A', '-o', 'name').toString().trim().split('\n');
      const dump = (...flags) => kubectl('cluster-info', 'dump', '-A', '-o', format, ...flags);
      const [printed, folder] = [dump(), path.join(plane.folder, `cluster-info-${format}`)];
      dump(`--output-directory=${folder}`);
      expect(printed.toString()).toContain('==== START logs');
      expect(await namesIn(plane.writeFile('cluster-info.txt', printed))).toEqual(expect.arrayContaining(listed));
      expect(await namesIn(folder)).toEqual(expect.arrayContaining(listed));
    });

    it('writes snapshots that kubectl reads', () => {
      const names = kubectl('create', '--dry-run=server', '-o', 'name', '-f', path.join(FIXTURES, 'snapshot-v1.json'));
      expect(String(names)).toBe('node/node-1\npod/web\n');
    });
  },
  { programs: ['kube-controller-manager', 'kubectl'] },
);
