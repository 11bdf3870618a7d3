import { expect, it } from 'vitest';
import { clusterOf, normalized } from '../../../../test/support/engine.ts';
import { node, pod, ZONE } from '../../../../test/support/objects.ts';
import { rebuilt } from '../../../../test/support/random-changes.ts';
import * as storage from '../../../../test/support/volumes.ts';
import { Random } from '../../../base/random.ts';
import { assumePod } from '../../../cluster/reservation.ts';
import { defaultSchedulerConfig } from '../../../config/kube-scheduler/load.ts';
import { attempt } from '../../kube-scheduler/attempt.ts';
import { Scheduler } from '../../kube-scheduler/scheduler.ts';
import { attachmentsOf } from './attachments.ts';
import { PodVolumes } from './pod-volumes.ts';

const DRIVER = 'csi.example';
const NAMES = ['a', 'b', 'c', 'd', 'e', 'f'];
const ZONES = ['east', 'west'];

const { resolved: SCORING_STORAGE } = defaultSchedulerConfig(37);

const dynamicClass = (zones: string[]) => ({
  ...storage.storageClass({
    provisioner: DRIVER,
    allowedTopologies: [{ matchLabelExpressions: [{ key: ZONE, values: zones }] }],
  }),
  metadata: { name: 'dynamic' },
});

it.each([1, 2, 3, 4])('finds the nodes for volumes that a plain look at fresh state finds (seed %i)', (seed) => {
  const dice = new Random(seed);
  const pick = <T>(choices: readonly T[]) => choices[dice.below(choices.length)]!;
  const place = () => pick([storage.onHost(pick(NAMES)), storage.onNodesWith(ZONE, pick(ZONES)), {}]);
  const size = () => `${1 + dice.below(4)}Gi`;
  const cluster = clusterOf([
    ...NAMES.map((name, i) => node(name, { zone: ZONES[i % 2], resources: { cpu: '100' } })),
    ...NAMES.map((name) => storage.attachLimit(name, DRIVER, 3 + dice.below(6))),
    ...Array.from({ length: 25 }, (_, i) => storage.volume(`free-${i}`, { ...place(), capacity: { storage: size() } })),
    storage.storageClass(),
    dynamicClass(ZONES),
  ]);
  const add = (...objects: object[]) => normalized(objects).forEach((object) => cluster.set(object));
  const addClaim = (name: string) =>
    pick([
      () => add(storage.claim(name, storage.claimSpec(size()))),
      () => add(storage.claim(name, { storageClassName: 'dynamic' })),
      () => {
        const source = { csi: { driver: DRIVER, volumeHandle: name }, claimRef: { namespace: 'default', name } };
        add(storage.boundClaim(name), storage.volume(name, { ...place(), ...source }));
      },
    ])();
  const scheduler = new Scheduler(cluster, SCORING_STORAGE, dice);
  const seen = { bound: 0, refused: 0 };

  for (let i = 0; i < 60; i++) {
    const claims = [`one-${i}`, `two-${i}`].slice(dice.below(2));
    claims.forEach(addClaim);
    add(pod(`pod-${i}`, storage.mounting(...claims)));
    const fresh = rebuilt(cluster);
    const [incoming, twin] = [cluster.pod(`default/pod-${i}`)!, fresh.pod(`default/pod-${i}`)!];
    const attached = (pods: (typeof twin)[]) =>
      pods.flatMap((each) => attachmentsOf(fresh.objects, each)).filter(({ driver }) => driver === DRIVER).length;
    const expected = fresh.nodes.filter((each) => {
      const limit = fresh.objects.get('CSINode', each.name)!.spec!.drivers![0]!.allocatable!.count!;
      const isWithinLimit = attached([twin]) === 0 || attached([twin, ...each.pods]) <= limit;
      return isWithinLimit && new PodVolumes(fresh.objects, twin).planOn(each).conflicts.length === 0;
    });

    const result = attempt(scheduler, incoming);
    expect(result.feasible).toEqual(expected.map(({ name }) => name).sort());
    expect(result.scores).toEqual(attempt(new Scheduler(fresh, SCORING_STORAGE, new Random(1)), twin).scores);
    seen[result.node ? 'bound' : 'refused']++;
    const bind = (name: string) => {
      const target = cluster.node(name)!;
      assumePod(cluster, incoming, target, scheduler.frameworkFor(incoming).reserve(incoming, target));
    };
    if (result.node) cluster.journal.whatIf(() => bind(pick(result.feasible)));
    if (result.node) bind(result.node);
    if (i % 10 === 3) add(dynamicClass(ZONES.slice(dice.below(2))));
    if (i % 5 === 2) add(node(pick(NAMES), { zone: pick(ZONES), resources: { cpu: '100' } }));
    if (i % 4 === 1) add(storage.attachLimit(pick(NAMES), DRIVER, 1 + dice.below(12)));
  }
  expect(Math.min(seen.bound, seen.refused)).toBeGreaterThan(5);
});
