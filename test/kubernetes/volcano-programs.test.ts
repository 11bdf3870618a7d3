// Stowage beside Volcano's real controller, webhook and scheduler. test/conformance/README.md says how to run it.
import { beforeAll, expect, it } from 'vitest';
import { expandCustomObject } from '../../src/controllers/operators/expand.ts';
import { expandVolcanoJob } from '../../src/controllers/workloads/volcano-job.ts';
import { nanosOf } from '../../src/kube/quantity.ts';
import { chartKubeconfig } from '../support/chart.ts';
import { clusterOf, normalized } from '../support/engine.ts';
import { describeWithControlPlane, describeWithVolcano } from '../support/kubernetes.ts';
import { confOf, logOf, VOLCANO } from '../support/live-scheduler.ts';
import { node } from '../support/objects.ts';
import { installVolcanoCrds, startVcScheduler, startVolcanoManagers } from '../support/real-volcano.ts';
import { priorityClass, volcanoJob } from '../support/volcano.ts';
import { REFUSED_JOBS } from '../support/volcano-jobs.ts';
import { waitFor } from '../support/wait.ts';

const FLAGS = [
  '--leader-elect=true',
  '--leader-elect-resource-namespace=volcano-system',
  '--leader-elect-retry-period=500ms',
  '--schedule-period=100ms',
];
const SMALL = { requests: { cpu: '100m' } };

describeWithVolcano((release) => {
  describeWithControlPlane('with run scheduler', (plane) => {
    let [conf, kubeconfig] = ['', ''];
    let stowage;
    const startStowage = () =>
      plane.startStowage([
        'run',
        'scheduler',
        `--kubeconfig=${kubeconfig}`,
        `--scheduler-conf=${conf}`,
        `--volcano-version=${release}`,
        ...FLAGS,
      ]);
    const submit = (name, spec, metadata = {}) =>
      plane.create(volcanoJob(name, { ...spec, metadata: { namespace: 'default', ...metadata } }));
    const podsOf = async ({ metadata: { name } }) =>
      (await plane.list('v1', 'Pod')).filter(({ metadata }) => metadata.labels['volcano.sh/job-name'] === name);
    const whenPods = (job, count, test = ({ status }) => status.phase === 'Running') =>
      waitFor(`${count} pods of ${job.metadata.name}`, async () => {
        const pods = (await podsOf(job)).filter(test);
        return pods.length === count && pods;
      });
    async function finish(job) {
      for (const pod of await podsOf(job)) await plane.updateStatus(pod, { phase: 'Succeeded' });
      await waitFor('the Job to complete', async () => (await plane.get(job)).status.state.phase === 'Completed');
    }

    beforeAll(async () => {
      await installVolcanoCrds(plane, release);
      await plane.create({ apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'volcano-system' } });
      await plane.createAll([node('a'), node('b'), priorityClass('high', 9)]);
      conf = plane.writeFile(
        'volcano.conf',
        confOf('enqueue, allocate', 'priority', 'gang', 'predicates', 'proportion'),
      );
      kubeconfig = await chartKubeconfig(plane, 'scheduler');
      await startVolcanoManagers(plane, release);
      plane.startKubelet();
      stowage = startStowage();
      await waitFor('the default queue to open', async () =>
        (await plane.list(VOLCANO, 'Queue')).some(
          ({ metadata, status }) => metadata.name === 'default' && status?.state === 'Open',
        ),
      );
    });

    it.each(REFUSED_JOBS)('the webhook refuses what a simulation refuses: %s', async (_, spec) => {
      await expect(submit('j', spec)).rejects.toThrow(/denied the request|is invalid/);
    });

    const partitionPolicy = {
      totalPartitions: 2,
      partitionSize: 2,
      minPartitions: 1,
      networkTopology: { mode: 'soft', highestTierAllowed: 1 },
    };
    it.each(
      Object.entries({
        partitions: {
          networkTopology: { mode: 'soft', highestTierAllowed: 2 },
          tasks: { w: { replicas: 4, ...SMALL, task: { partitionPolicy } } },
        },
        'low-minimum': {
          minAvailable: 2,
          tasks: {
            a: { replicas: 2, ...SMALL },
            b: { replicas: 1, priorityClassName: 'high', task: { topologyPolicy: 'best-effort' } },
          },
        },
        'high-minimum': {
          minAvailable: 3,
          tasks: { a: { replicas: 3, minAvailable: 1, ...SMALL }, b: { replicas: 2, minAvailable: 1 } },
        },
        'waits-for-itself': {
          tasks: {
            w: { replicas: 2, ...SMALL },
            launcher: { replicas: 1, ...SMALL, task: { dependsOn: { name: ['w'] } } },
          },
        },
        mpi: {
          plugins: { mpi: ['--master=boss', '-port', '2222'] },
          tasks: { boss: { replicas: 1, hostNetwork: true }, worker: { replicas: 1, hostNetwork: true } },
        },
        pytorch: {
          plugins: { pytorch: ['--wait-master-enabled=true'] },
          tasks: { master: { replicas: 1, hostNetwork: true }, worker: { replicas: 1 } },
        },
        ray: {
          plugins: { ray: ['--headContainer=main'] },
          tasks: { head: { replicas: 1, hostNetwork: true }, worker: { replicas: 1, hostNetwork: true } },
        },
        volumes: {
          volumes: [
            {
              mountPath: '/data',
              volumeClaim: { accessModes: ['ReadWriteOnce'], resources: { requests: { storage: '1Gi' } } },
            },
          ],
          tasks: { w: { replicas: 2, ...SMALL } },
        },
      }),
    )('the controller makes what a simulation makes: %s', async (name, spec) => {
      const metadata = { annotations: { 'volcano.sh/preemptable': 'true', 'volcano.sh/jdb-min-available': '1' } };
      const job = await submit(name, spec, metadata);
      const [written] = normalized([volcanoJob(name, { ...spec, metadata: { ...metadata, uid: job.metadata.uid } })]);
      const own: any[] = expandVolcanoJob(written, clusterOf([priorityClass('high', 9)]).objects);
      const ownPods = own
        .filter(({ kind }) => kind === 'Pod')
        .sort((a, b) => a.metadata.name.localeCompare(b.metadata.name));
      const pods = normalized(await whenPods(job, ownPods.length, () => true));
      const factsOf = ({
        metadata: { name, labels },
        spec: { volumes = [], schedulerName, containers, initContainers },
      }) => [name, labels, volumes.length, schedulerName, containers.map(({ ports }) => ports), initContainers];
      expect(ownPods.map(factsOf)).toEqual(pods.map(factsOf));
      expect(pods).toMatchObject(ownPods.map(({ metadata: { annotations } }) => ({ metadata: { annotations } })));

      const selectorsOf = (all) =>
        all
          .filter(({ kind, metadata }) => kind === 'Service' && metadata.name.startsWith(name))
          .map((each) => [each.metadata.name, each.spec.selector]);
      expect(selectorsOf(own)).toEqual(selectorsOf(await plane.list('v1', 'Service')));

      const group = own.find(({ kind }) => kind === 'PodGroup');
      const specOf = ({ spec: { minResources, ...rest } }) => [
        rest,
        ['cpu', 'pods', 'requests.cpu'].map((key) => nanosOf(minResources[key])),
      ];
      expect(specOf(group)).toEqual(specOf(normalized([await plane.get(group)])[0]));
      for (const object of [job, group, ...pods]) await plane.delete(object);
    });

    it('a JobFlow and a CronJob make the Jobs that a simulation makes', async () => {
      const { spec } = volcanoJob('', { tasks: { w: { replicas: 2, ...SMALL } } });
      const objectOf = (group, kind, name, own) => ({
        apiVersion: `${group}.volcano.sh/v1alpha1`,
        kind,
        metadata: { name, namespace: 'default' },
        spec: own,
      });
      const flows = [
        { name: 'a', patch: { jobSpec: { tasks: [{ ...spec.tasks[0], replicas: 5 }] } } },
        { name: 'b', dependsOn: { targets: ['a'] } },
      ];
      const templates = flows.map(({ name }) => objectOf('flow', 'JobTemplate', name, spec));
      const makers = [
        objectOf('flow', 'JobFlow', 'flow', { flows }),
        objectOf('batch', 'CronJob', 'cron', {
          schedule: '@every 2s',
          concurrencyPolicy: 'Forbid',
          jobTemplate: { spec },
        }),
      ];
      await plane.createAll([...templates, ...makers]);
      const jobs = await waitFor('their Jobs', async () => {
        const found = await plane.list('batch.volcano.sh/v1alpha1', 'Job');
        const made = found.filter(({ metadata }) => metadata.ownerReferences);
        return made.length >= 2 && made;
      });
      const factsOf = (all) =>
        all.map((job) => `${job.metadata.name.replace(/-\d+$/, '')} ${job.spec.tasks[0].replicas}`).sort();
      expect(factsOf(makers.flatMap((raw) => expandCustomObject(raw, templates, clusterOf([]))))).toEqual(
        factsOf(jobs),
      );

      const pods = (await Promise.all(jobs.map((job) => whenPods(job, 2)))).flat();
      const groups = (await plane.list(VOLCANO, 'PodGroup')).filter(({ metadata }) =>
        /^(flow|cron)-/.test(metadata.name),
      );
      for (const object of [...makers, ...jobs, ...groups, ...pods]) await plane.delete(object);
    });

    it('runs a Job from its submission, through a restart, to its end', async () => {
      const launcher = { replicas: 1, minAvailable: 0, task: { dependsOn: { name: ['w'] } } };
      const policies = [{ event: 'PodEvicted', action: 'RestartJob' }];
      const job = await submit('whole', { policies, tasks: { w: { replicas: 2, requests: { cpu: '3' } }, launcher } });
      const first = await whenPods(job, 3);
      await waitFor('the Job to run', async () => (await plane.get(job)).status.running === 3);
      await plane.delete(first.at(-1), { gracePeriodSeconds: 0 });
      await whenPods(
        job,
        3,
        ({ metadata, status }) => status.phase === 'Running' && first.every((old) => old.metadata.uid !== metadata.uid),
      );
      await finish(job);
      expect((await plane.get(job)).status.retryCount).toBe(1);
    });

    it('hands a waiting gang to vc-scheduler, and takes the next one over', async () => {
      const spec = { tasks: { w: { replicas: 2, requests: { cpu: '3' } } } };
      const one = await submit('one', spec);
      await whenPods(one, 2);
      const two = await submit('two', spec);
      const volcano = startVcScheduler(plane, release, conf, FLAGS);
      await volcano.waitForOutput(/attempting to acquire leader lease/i);
      await stowage.stop();
      await finish(one);
      await whenPods(two, 2);

      const three = await submit('three', spec);
      stowage = startStowage();
      await stowage.waitForOutput('Waiting for the lease');
      expect(logOf(stowage, 'Became the leader')).toEqual([]);
      await volcano.stop();
      await finish(two);
      expect((await whenPods(three, 2)).map(({ spec }) => spec.nodeName).sort()).toEqual(['a', 'b']);
      await finish(three);
    });
  });
});
