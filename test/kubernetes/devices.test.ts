import { beforeAll, expect, it } from 'vitest';
import { Random } from '../../src/base/random.ts';
import { Feasibility } from '../../src/engine/framework/feasibility.ts';
import { attempt } from '../../src/engine/kube-scheduler/attempt.ts';
import { Scheduler } from '../../src/engine/kube-scheduler/scheduler.ts';
import { reservedClaimsOf } from '../../src/engine/plugins/dynamic-resources/dynamic-resources.ts';
import { featuresOf } from '../../src/kube/features.ts';
import { nanosOf } from '../../src/kube/quantity.ts';
import { clusterOf, configOf, normalized } from '../support/engine.ts';
import { describeWithControlPlane } from '../support/kubernetes.ts';
import { randomDevices } from '../support/random-devices.ts';

const SEED = Number(process.env.STOWAGE_TEST_SEED ?? 1);
const PODS = 100;
/** Each bound pod stays until this many more have been bound, so that the nodes are never empty and never all full. */
const LIFETIME = 8;
const GATED = ['DRADeviceTaints', 'DRAPartitionableDevices', 'DRAExtendedResource'];
const gatesFlag = (gates: string[]) => `--feature-gates=${gates.map((gate) => `${gate}=true`).join()}`;
const API = 'resource.k8s.io/v1';
const TAINT_RULE = {
  apiVersion: 'resource.k8s.io/v1alpha3',
  kind: 'DeviceTaintRule',
  metadata: { name: 'fan' },
  spec: {
    deviceSelector: { deviceClassName: 'big', device: 'gpu-1' },
    taint: { key: 'example.com/fault', value: 'fan', effect: 'NoSchedule' },
  },
};

/** What must be equal in two allocations of a claim. The id of a share is random. */
function summaryOf({ status }: any) {
  const results = status.allocation.devices.results.map(
    ({ request, driver, pool, device, adminAccess, consumedCapacity }) => {
      const consumed = Object.values<string>(consumedCapacity ?? {}).map(nanosOf);
      return [request, driver, pool, device, adminAccess, ...consumed].join(' ');
    },
  );
  return JSON.stringify([results, status.allocation.nodeSelector]);
}

const ERROR = 'running "DynamicResources" filter plugin: ';

describeWithControlPlane(
  'device claims against the real kube-scheduler',
  (plane) => {
    let rule;
    beforeAll(async () => void (rule = await plane.create(TAINT_RULE)));

    async function submit(object: any) {
      await plane.create(object);
      for (const giveUp = Date.now() + 120_000; Date.now() < giveUp;) {
        const stored = await plane.get(object);
        const [condition] = stored.status.conditions ?? [];
        if (condition) return stored;
        await new Promise((resolve) => setTimeout(resolve, 5));
      }
      throw new Error(`the scheduler never tried ${object.metadata.name}`);
    }

    async function removeClaims(claims: any[]) {
      for (const claim of claims) {
        await plane.patch(claim, { metadata: { finalizers: null } });
        await plane.delete(claim);
      }
    }

    it.each([
      ['default gates', [], {}],
      ['taints, partitions and extended resources', GATED, { gated: true }],
      ['consumable capacity too', [...GATED, 'DRAConsumableCapacity'], { gated: true, consumable: true }],
    ])('chooses the same nodes and devices, and gives the same reasons, with %s', async (_, gates, kinds) => {
      await plane.stopPrograms();
      await removeClaims(await plane.list(API, 'ResourceClaim'));
      for (const kind of ['Pod', 'Node']) await plane.deleteAll('v1', kind);
      for (const kind of ['ResourceSlice', 'DeviceClass']) await plane.deleteAll(API, kind);
      const labels = { 'resource.kubernetes.io/admin-access': 'true' };
      await plane.patch(
        { apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'default' } },
        { metadata: { labels } },
      );

      const { nodes, classes, slices, pods } = randomDevices(SEED, { nodes: 6, pods: PODS, ...kinds });
      const cluster = clusterOf([...(await plane.createAll([...nodes, ...classes, ...(slices as any[])])), rule]);
      plane.startScheduler({ flags: gates[0] ? [gatesFlag(gates)] : [] });
      const features = featuresOf(34, Object.fromEntries(gates.map((gate) => [gate, true])));
      const scheduler = new Scheduler(cluster, { ...configOf().resolved, features }, new Random(1));
      const running: { pod: any; claims: any[] }[] = [];
      const tally = { bound: 0, refused: 0 };

      for (const object of pods) {
        let claims = await plane.createAll(object.claims);
        for (const claim of normalized(claims)) cluster.set(claim);
        const stored = await submit(object.pod);
        const pod = cluster.addPod(
          normalized([{ ...stored, spec: { ...stored.spec, nodeName: undefined }, status: {} }])[0] as any,
        );
        const ours = attempt(scheduler, pod);
        const node = cluster.node(stored.spec.nodeName);
        const about = `${pod.key} with ${JSON.stringify(object.claims.map(({ spec }) => spec))}`;
        tally[node ? 'bound' : 'refused']++;

        if (node) {
          const best = Math.max(...Object.values(ours.totals));
          const top = ours.feasible.filter((name) => ours.feasible.length === 1 || ours.totals[name] === best);
          expect(top, `the node of ${about}: ${ours.message}`).toContain(node.name);
          claims = (await plane.list(API, 'ResourceClaim')).filter(
            ({ status }) => status.reservedFor?.[0].name === pod.name,
          );
          const reserved = reservedClaimsOf(scheduler.frameworkFor(pod).reserve(pod, node));
          expect(normalized(reserved).map(summaryOf).sort(), about).toEqual(normalized(claims).map(summaryOf).sort());
          for (const claim of normalized(claims)) cluster.set(claim);
          cluster.bind(pod, node);
          running.push({ pod: stored, claims });
        } else {
          // Which node meets its error first is a matter of chance.
          const verdicts = new Feasibility(cluster, pod, scheduler.frameworkFor(pod).prepare(pod)).checkAll();
          const errors = verdicts.flatMap((verdict) => (verdict ? ERROR + verdict.reasons[0] : []));
          expect(ours.message?.startsWith(ERROR) ? errors : [ours.message], about).toContain(
            stored.status.conditions[0].message,
          );
        }

        // Left pending, a pod could be retried at any moment, on a state that this test does not know.
        const leaving = node ? running.length > LIFETIME && running.shift() : { pod: stored, claims };
        if (!leaving) continue;
        await plane.delete(leaving.pod);
        await removeClaims(leaving.claims);
        cluster.delete('Pod', `default/${leaving.pod.metadata.name}`);
        for (const { metadata } of leaving.claims) cluster.delete('ResourceClaim', `default/${metadata.name}`);
      }
      expect(tally.bound).toBeGreaterThan(PODS / 4);
      expect(tally.refused).toBeGreaterThan(PODS / 10);
    });
  },
  {
    programs: ['kube-scheduler'],
    apiServerFlags: [gatesFlag([...GATED, 'DRAConsumableCapacity']), '--runtime-config=resource.k8s.io/v1alpha3=true'],
  },
);
