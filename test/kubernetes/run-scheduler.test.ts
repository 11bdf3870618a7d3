import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { get } from 'node:https';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { expect, it, onTestFinished } from 'vitest';
import { runScheduler } from '../../src/index.ts';
import { createAuthority } from '../support/certificates.ts';
import { chartKubeconfig } from '../support/chart.ts';
import { stowage, tempFolder } from '../support/cli.ts';
import { describeWithControlPlane } from '../support/kubernetes.ts';
import {
  bindingsIn,
  confOf,
  gangOf,
  logOf,
  moreCycles,
  NODE_INFO,
  openQueue,
  QUICK,
  VOLCANO,
  whenBound,
} from '../support/live-scheduler.ts';
import { memoryLogger } from '../support/logs.ts';
import { HOST, node, pod } from '../support/objects.ts';
import { example } from '../support/plans.ts';
import { LIFTS_GATES, schedulerSuite } from '../support/scheduler-suite.ts';
import { hyperNode, vgpuConfigMap, vgpuNode, vgpuRequests } from '../support/volcano.ts';
import { waitFor } from '../support/wait.ts';

const WRITES = /^apiserver_request_total.*resource="(pods|podgroups|queues|events)".*verb="(POST|PUT|PATCH|DELETE)"/;

/** Starts a server for one test, and gives its address. */
async function serve(answer: (url: string, body: string) => object) {
  const server = createServer((request, response) => {
    void text(request).then((body) => response.end(JSON.stringify(answer(request.url!, body))));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

describeWithControlPlane(
  'run scheduler',
  (plane) => {
    const { account, start } = schedulerSuite(plane);
    const confFlag = (conf) => `--scheduler-conf=${plane.writeFile('volcano.conf', conf)}`;
    const conditionOf = async (name, type = 'PodScheduled') =>
      (await plane.get(pod(name))).status.conditions?.find((each) => each.type === type);
    const groupOf = (name) => plane.get(gangOf(name, 0)[0]);
    const eventsOf = async (name) =>
      (await plane.list('v1', 'Event')).filter(({ involvedObject }) => involvedObject.name === name);
    const urlOf = async (daemon, route) => {
      const { port } = await waitFor(route, () =>
        logOf(daemon, 'Listening').find(({ paths }) => paths.includes(route)),
      );
      return `http://127.0.0.1:${port}${route}`;
    };

    /** The API server's own count of requests that change pods, groups, queues or events. */
    async function writesSoFar() {
      const lines = (await plane.request('GET', '/metrics')).split('\n').filter((line) => WRITES.test(line));
      return lines.reduce((sum, line) => sum + Number(line.split(' ').at(-1)), 0);
    }

    it('keeps a gang inside one HyperNode, and waits while none has room', async () => {
      const group = { networkTopology: { mode: 'hard', highestTierAllowed: 1 } };
      await plane.createAll([
        ...['a1', 'a2', 'b1'].map((name) => node(name)),
        hyperNode('a', 1, 'a1'),
        hyperNode('b', 1, '^b'),
        openQueue('default'),
        ...gangOf('g', 2, { group, requests: { cpu: '3' } }),
      ]);
      const daemon = start(confFlag(confOf('enqueue, allocate', 'gang', 'predicates', 'network-topology-aware')));
      await waitFor('the reason', async () =>
        (await eventsOf('g')).some(({ message }) => /HyperNode of tier 1/.test(message)),
      );
      expect(await bindingsIn(plane)).toEqual({});
      await plane.patch(hyperNode('a', 1), hyperNode('a', 1, '^a'));
      expect(Object.values(await whenBound(plane, daemon, 2)).sort()).toEqual(['a1', 'a2']);
    });

    it("tells the device plugin each pod's vGPU card, and never overfills one", async () => {
      const gang = gangOf('g', 3, { group: { minMember: 1 }, requests: vgpuRequests(6000) });
      await plane.createAll([vgpuNode('n', 2), openQueue('default'), ...gang]);
      const deviceshare = { name: 'deviceshare', arguments: { 'deviceshare.VGPUEnable': true } };
      const daemon = start(confFlag(confOf('enqueue, allocate', 'gang', 'predicates', deviceshare)));
      await whenBound(plane, daemon, 2);
      await moreCycles(daemon, 3);
      const bound = (await plane.list('v1', 'Pod')).filter(({ spec }) => spec.nodeName);
      const annotations = bound.map(({ metadata }) => metadata.annotations);
      const cardOf = (each) => each['volcano.sh/vgpu-ids-new'];
      expect(annotations.sort((a, b) => cardOf(a).localeCompare(cardOf(b)))).toMatchObject(
        ['n-0', 'n-1'].map((card) => ({
          'volcano.sh/vgpu-ids-new': `${card},NVIDIA,6000,0:`,
          'volcano.sh/devices-to-allocate': `${card},NVIDIA,6000,0:`,
          'volcano.sh/vgpu-node': 'n',
          'volcano.sh/bind-phase': 'allocating',
        })),
      );
    });

    it('locks a node for each pod that gets a MIG instance, until the device plugin unlocks it', async () => {
      const known = [{ models: ['T4'], allowedGeometries: [{ group: 'g', geometries: [{ memory: 4000, count: 2 }] }] }];
      const [config, cards] = [vgpuConfigMap(known), vgpuNode('n', 1, 'mig')];
      const gang = gangOf('g', 2, { group: { minMember: 1 }, requests: vgpuRequests(1000) });
      await plane.createAll([openQueue('default'), config, cards, ...gang]);
      const args = { 'deviceshare.VGPUEnable': true, 'deviceshare.NodeLockEnable': true };
      const conf = confOf('enqueue, allocate', 'gang', 'predicates', { name: 'deviceshare', arguments: args });
      const daemon = start(confFlag(conf), `--kubeconfig=${await chartKubeconfig(plane, 'scheduler', { conf })}`);
      const given = async () =>
        (await plane.list('v1', 'Pod')).flatMap(
          ({ metadata }) => metadata.annotations['volcano.sh/vgpu-ids-new'] ?? [],
        );
      await whenBound(plane, daemon, 1);
      await moreCycles(daemon, 3);
      // If a cycle starts before the first pod's lock is seen, either pod may win it.
      expect(await given()).toEqual([expect.stringMatching(/^n-0\[g-[01]\],NVIDIA,1000,0:$/)]);
      expect((await plane.get(cards)).metadata.annotations.hamivgpu).toMatch(/^20/);

      await plane.patch(cards, { metadata: { annotations: { hamivgpu: null } } });
      await whenBound(plane, daemon, 2);
      expect((await given()).sort()).toEqual(['n-0[g-0],NVIDIA,1000,0:', 'n-0[g-1],NVIDIA,1000,0:']);
      await plane.delete(config);
    });

    it('lifts the queue gate from only as many pods as their queue has room for', async () => {
      const gate = 'scheduling.volcano.sh/queue-allocation-gate';
      const gang = gangOf('g', 3, { group: { minMember: 1 }, schedulingGates: [{ name: gate }] });
      for (const { metadata } of gang.slice(1)) metadata.annotations = { ...metadata.annotations, [gate]: 'true' };
      await plane.createAll([openQueue('default', { capability: { cpu: '2' } }), node('n'), ...gang]);
      const daemon = start(confFlag(confOf('enqueue, allocate', 'gang', 'predicates', 'capacity')), LIFTS_GATES);
      await whenBound(plane, daemon, 2);
      await moreCycles(daemon, 3);
      expect((await plane.list('v1', 'Pod')).filter(({ spec }) => spec.schedulingGates?.length)).toHaveLength(1);
    });

    it('gives each NUMA node to one pod, though its exporter has not yet reported', async () => {
      const spec = {
        policies: { CPUManagerPolicy: 'static', TopologyManagerPolicy: 'single-numa-node' },
        numares: { cpu: { allocatable: '0-5' } },
        cpuDetail: Object.fromEntries([0, 0, 0, 1, 1, 1].map((numa, core) => [core, { numa, core }])),
      };
      const requests = { cpu: '2', memory: '1Gi' };
      const gang = gangOf('g', 3, { group: { minMember: 1 }, requests });
      for (const each of gang.slice(1)) {
        each.metadata.annotations = {
          ...each.metadata.annotations,
          'volcano.sh/numa-topology-policy': 'single-numa-node',
        };
        each.spec.containers[0].resources.limits = requests;
      }
      const topology = { apiVersion: NODE_INFO, kind: 'Numatopology', metadata: { name: 'n' }, spec };
      await plane.createAll([node('n', { resources: { cpu: '6' } }), topology, openQueue('default'), ...gang]);
      const daemon = start(confFlag(confOf('enqueue, allocate', 'gang', 'predicates', 'numa-aware')));
      await whenBound(plane, daemon, 2);
      await moreCycles(daemon, 5);
      expect(Object.keys(await bindingsIn(plane))).toHaveLength(2);
    });

    it.each([
      ['prometheus', () => ({ data: { result: [{ metric: { instance: 'busy' }, value: [0, '95'] }] } })],
      [
        'elasticsearch',
        (_, body) => {
          const buckets = body.includes('"busy"') ? { busy: { cpu: { value: 0.95 }, mem: { value: 0 } } } : {};
          return { aggregations: { nodes: { buckets } } };
        },
      ],
    ])('keeps pods off a node that %s reports as busy', async (type, answer) => {
      const metrics = { type, address: await serve(answer) };
      const gang = gangOf('g', 2, { group: { minMember: 1 }, requests: { cpu: '3' } });
      await plane.createAll([node('busy'), node('idle'), openQueue('default'), ...gang]);
      const conf = { ...JSON.parse(confOf('enqueue, allocate', 'gang', 'predicates', 'usage')), metrics };
      const daemon = start(confFlag(JSON.stringify(conf)));
      await whenBound(plane, daemon, 1);
      await moreCycles(daemon, 3);
      expect(Object.values(await bindingsIn(plane))).toEqual(['idle']);
    });

    it('may ask the custom metrics API for the load of nodes', async () => {
      const conf = { ...JSON.parse(confOf('allocate', 'usage')), metrics: { type: 'prometheus_adaptor' } };
      // Without the permission, the API server would answer 403 in place of 404.
      await start(confFlag(JSON.stringify(conf))).waitForOutput('has no node_cpu_usage_avg');
    });

    it('asks the extender as a simulation does, which tells it of no cycle', async () => {
      const asked = new Set<string>();
      const urlPrefix = await serve((url, body) => {
        asked.add(url);
        return url === '/filter' && JSON.parse(body).node.Name !== 'b' ? { status: 'not this one' } : {};
      });
      const args = {
        'extender.urlPrefix': urlPrefix,
        'extender.httpTimeout': '1m',
        'extender.predicateVerb': 'filter',
        'extender.onSessionOpenVerb': 'open',
      };
      await plane.createAll([...['a', 'b', 'c'].map((name) => node(name)), openQueue('default'), ...gangOf('g', 2)]);
      const conf = plane.writeFile(
        'volcano.conf',
        confOf('enqueue, allocate', 'gang', 'predicates', { name: 'extender', arguments: args }),
      );
      const { stdout } = await stowage([
        'simulate',
        conf,
        '--kubeconfig',
        plane.kubeconfig,
        '--call-extenders',
        '-o',
        'json',
      ]);
      expect([JSON.parse(stdout).bindings, [...asked]]).toMatchObject([[{ node: 'b' }, { node: 'b' }], ['/filter']]);
      const daemon = start(`--scheduler-conf=${conf}`, '--call-extenders');
      expect([Object.values(await whenBound(plane, daemon, 2)), asked.has('/open')]).toEqual([['b', 'b'], true]);
    });

    it('binds what the simulation binds, and leaves the groups in the same phases', async () => {
      // Nodes of different sizes leave no tie to chance.
      await plane.createAll([
        ...[7, 11, 13].map((cpu) => node(`n${cpu}`, { resources: { cpu: `${cpu}`, memory: `${cpu * 4}Gi` } })),
        openQueue('default'),
        openQueue('research', { weight: 2 }),
        openQueue('capped', { capability: { cpu: '3' } }),
      ]);
      const gangs = [
        gangOf('a', 4, { requests: { cpu: '2', memory: '1Gi' } }),
        gangOf('b', 3, { requests: { cpu: '3', memory: '2Gi' }, group: { queue: 'research' } }),
        gangOf('c', 9, { requests: { cpu: '3' }, group: { queue: 'research' } }),
        gangOf('d', 2, { requests: { cpu: '2' }, group: { queue: 'capped', minResources: { cpu: '4' } } }),
        gangOf('e', 2, { group: { queue: 'capped' } }),
      ];
      for (const object of gangs.flat()) await plane.create(object);
      const conf = plane.writeFile(
        'volcano.conf',
        confOf('enqueue, allocate, backfill', 'priority', 'gang', 'drf', 'predicates', 'proportion', 'binpack'),
      );
      const simulated = JSON.parse(
        (await stowage(['simulate', conf, '--kubeconfig', plane.kubeconfig, '-o', 'json'])).stdout,
      );
      const short = (key) => key.replace('default/', '');
      expect(simulated.bindings).toHaveLength(9);

      plane.startKubelet();
      const daemon = start(`--scheduler-conf=${conf}`);
      expect(await whenBound(plane, daemon, 9)).toEqual(
        Object.fromEntries(simulated.bindings.map(({ pod, node }) => [short(pod), node])),
      );
      await daemon.waitFor('the phases', async () => {
        const phases = (await plane.list(VOLCANO, 'PodGroup')).map(({ metadata, status }) => [
          metadata.name,
          status?.phase,
        ]);
        expect(Object.fromEntries(phases)).toEqual(
          Object.fromEntries(simulated.podGroups.map(({ name, phase }) => [short(name), phase])),
        );
        return true;
      });
      expect(Object.keys(await bindingsIn(plane))).toHaveLength(9);
      expect(daemon.output).not.toMatch(/"level":"(warn|error)"/);
    });

    it("starts with the stock Deployment's arguments, writes what others read, and writes nothing twice", async () => {
      await plane.createAll([
        node('n1'),
        node('n2'),
        openQueue('default'),
        ...gangOf('runs', 2, { requests: { cpu: '500m' } }),
      ]);
      await plane.createAll(gangOf('waits', 3, { requests: { cpu: '2100m' } }));
      const daemon = start(
        ...'--logtostderr --enable-healthz=true --enable-metrics=true --kube-api-qps=2000 --node-worker-threads=20 2>&1'.split(
          ' ',
        ),
        '--healthz-address=127.0.0.1:0',
        '--listen-address=127.0.0.1:0',
      );
      await daemon.waitFor('every status', async () => {
        expect((await groupOf('runs')).status).toMatchObject({ phase: 'Running', conditions: [{ type: 'Scheduled' }] });
        expect((await groupOf('waits')).status).toMatchObject({
          phase: 'Inqueue',
          conditions: [{ type: 'Unschedulable', reason: 'NotEnoughResources' }],
        });
        expect((await plane.get(openQueue('default'))).status).toMatchObject({
          state: 'Open',
          allocated: { cpu: '1' },
        });
        const conditions = await Promise.all([0, 1, 2].map((i) => conditionOf(`waits-${i}`)));
        expect(conditions.map(({ reason }) => reason).sort()).toEqual(['Schedulable', 'Schedulable', 'Unschedulable']);
        expect(await eventsOf('runs-0')).toMatchObject([{ reason: 'Scheduled' }]);
        expect((await eventsOf('waits-0'))[0]).toMatchObject({ reason: 'FailedScheduling' });
        expect((await eventsOf('waits'))[0]).toMatchObject({ reason: 'Unschedulable' });
        return plane.get(openQueue('root'));
      });
      await daemon.waitFor('ten cycles without a write', async () => {
        const writes = await writesSoFar();
        await moreCycles(daemon, 10);
        return (await writesSoFar()) === writes;
      });

      expect(await (await fetch(await urlOf(daemon, '/healthz'))).text()).toBe('ok');
      expect((await (await fetch(await urlOf(daemon, '/metrics'))).text()).split('\n')).toEqual(
        expect.arrayContaining([
          'volcano_queue_allocated_milli_cpu{queue_name="default"} 1000',
          'volcano_queue_pod_group_running_count{queue_name="default"} 1',
          'volcano_unschedule_task_count{job_id="waits"} 3',
          'volcano_schedule_attempts_total{result="scheduled"} 2',
          'volcano_task_scheduling_latency_milliseconds_count 2',
        ]),
      );
      expect(await daemon.stop('SIGTERM')).toBe(0);
    });

    it('evicts for a group of higher priority, and binds it once the victims are gone', async () => {
      await plane.create({
        apiVersion: 'scheduling.k8s.io/v1',
        kind: 'PriorityClass',
        metadata: { name: 'high' },
        value: 100,
      });
      await plane.createAll([
        node('n1'),
        openQueue('default'),
        ...gangOf('low', 2, { requests: { cpu: '2' }, on: 'n1' }),
      ]);
      await plane.createAll(gangOf('high', 1, { requests: { cpu: '4' }, group: { priorityClassName: 'high' } }));
      const conf = confFlag(confOf('enqueue, allocate, preempt', 'priority', 'predicates'));
      const blind = start(conf, '--priority-class=false');
      await moreCycles(blind, 2);
      await blind.stop('SIGTERM');
      expect(await bindingsIn(plane)).toEqual({ 'low-0': 'n1', 'low-1': 'n1' });

      const daemon = start(conf);
      await daemon.waitFor(
        'both evictions',
        async () => (await eventsOf('low-0')).length && (await eventsOf('low-1')).length,
      );
      expect(await conditionOf('low-0', 'Ready')).toMatchObject({ status: 'False', reason: 'Evict' });
      expect(await bindingsIn(plane)).toEqual({});
      plane.startKubelet();
      expect(await whenBound(plane, daemon, 1)).toEqual({ 'high-0': 'n1' });
      expect(logOf(daemon, 'Evicted')).toHaveLength(2);
    });

    it('leaves waiting, and says why, what needs something that it does not implement', async () => {
      const [group, plain] = gangOf('claim', 2);
      const claiming = gangOf('claim', 2, { resourceClaims: [{ name: 'gpu', resourceClaimName: 'gpu' }] })[2];
      await plane.createAll([
        node('n1'),
        openQueue('default'),
        group,
        plain,
        claiming,
        ...gangOf('gated', 1, { schedulingGates: [{ name: 'scheduling.volcano.sh/queue-allocation-gate' }] }),
        ...gangOf('parts', 2, { group: { minMember: 1, subGroupPolicy: [{ name: 'replica', subGroupSize: 2 }] } }),
        ...gangOf('soft', 1, { group: { networkTopology: { mode: 'soft' } } }),
      ]);
      await plane.updateStatus(claiming, { nominatedNodeName: 'n1' });
      const daemon = start('--volcano-version=1.14');
      for (const [name, reason, need] of [
        ['claim', 'Unschedulable', 'resourceClaims'],
        ['gated', 'SchedulingGated', 'queue-allocation-gate'],
        ['parts', 'Unschedulable', 'subGroupPolicy'],
      ]) {
        const message = expect.stringContaining(need);
        await daemon.waitFor(`why ${name} waits`, async () => {
          expect(await conditionOf(`${name}-0`)).toMatchObject({ status: 'False', reason, message });
          expect(await eventsOf(`${name}-0`)).toMatchObject([{ reason: 'FailedScheduling', message }]);
          expect((await groupOf(name)).status).toMatchObject({ phase: 'Pending', conditions: [{ message }] });
          expect(await eventsOf(name)).toMatchObject([{ reason: 'Unschedulable', message }]);
          return !(await plane.get(claiming)).status.nominatedNodeName;
        });
      }
      expect(await whenBound(plane, daemon, 1)).toEqual({ 'soft-0': 'n1' });
    });

    it('reports each decision once under --dry-run, and writes nothing, not even a lease', async () => {
      await plane.createAll([node('n1'), ...gangOf('fits', 2), ...gangOf('huge', 1, { requests: { cpu: '9' } })]);
      const writes = await writesSoFar();
      const daemon = start('--dry-run', '--leader-elect');
      await moreCycles(daemon, 3);
      expect(
        logOf(daemon, 'Would bind')
          .map(({ pod, node }) => `${pod} ${node}`)
          .sort(),
      ).toEqual(['default/fits-0 n1', 'default/fits-1 n1']);
      expect(logOf(daemon, 'Would leave waiting')).toMatchObject([{ pod: 'default/huge-0' }]);
      expect(await writesSoFar()).toBe(writes);
      expect(await plane.list('coordination.k8s.io/v1', 'Lease', 'volcano-system')).toEqual([]);
    });

    it('schedules pods without a group only when asked, by its names and on its nodes', async () => {
      await plane.createAll([node('other'), node('ours', { labels: { pool: 'batch' } })]);
      await plane.createAll(['one', 'two', 'volcano'].map((name) => pod(name, { schedulerName: name })));
      const flags = [
        '--scheduler-name=one',
        '--scheduler-name=two',
        '--node-selector=pool:batch',
        '--default-queue=main',
      ];
      const strict = start(...flags);
      await strict.waitFor('the default queue', () => plane.get(openQueue('main')));
      await moreCycles(strict, 1);
      await strict.stop('SIGTERM');
      expect(await bindingsIn(plane)).toEqual({});

      const daemon = start(...flags, '--schedule-ungrouped-pods');
      expect(await whenBound(plane, daemon, 2)).toEqual({ one: 'ours', two: 'ours' });
    });

    const CONFIG_MAP = {
      apiVersion: 'v1',
      kind: 'ConfigMap',
      metadata: { name: 'volcano-scheduler-configmap', namespace: 'volcano-system' },
    };
    it.each(['file', 'ConfigMap'])('reloads the conf from a %s, and keeps the last good one', async (place) => {
      const write = async (conf) => {
        if (place === 'file') return confFlag(conf);
        const data = { 'volcano-scheduler.conf': conf };
        await ((await plane.get(CONFIG_MAP))
          ? plane.patch(CONFIG_MAP, { data })
          : plane.create({ ...CONFIG_MAP, data }));
        return '--scheduler-conf-map=volcano-system/volcano-scheduler-configmap';
      };
      await plane.createAll([node('n1'), openQueue('default'), ...gangOf('a', 1)]);
      const daemon = start(await write(confOf('enqueue', 'gang')));
      await moreCycles(daemon, 1);
      await write(confOf('enqueue, allocate', 'gang').replace('tiers', 'teirs'));
      await daemon.waitForOutput('Keeping the last good conf');
      await moreCycles(daemon, 1);
      expect(await bindingsIn(plane)).toEqual({});
      await write(confOf('enqueue, allocate', 'gang'));
      expect(await whenBound(plane, daemon, 1)).toEqual({ 'a-0': 'n1' });
    });

    it('runs the example plugin, and dumps its cache on signals', async () => {
      const priced = (name, price, cpu) =>
        node(name, { resources: { cpu }, labels: { 'example.com/hourly-price': price } });
      await plane.createAll([
        priced('cheap', '1', '1'),
        priced('fair', '3', '8'),
        priced('dear', '5', '64'),
        openQueue('default'),
      ]);
      await plane.createAll([...gangOf('a', 1), ...gangOf('large', 1, { requests: { cpu: '9' } })]);
      const [plugins, folder] = [example('scheduler-plugin'), tempFolder()];
      const daemon = start(
        `--plugins-dir=${plugins}`,
        `--scheduler-conf=${plugins}/volcano-scheduler.conf`,
        `--cache-dump-dir=${folder}`,
      );
      expect(await whenBound(plane, daemon, 1)).toEqual({ 'a-0': 'cheap' });
      await daemon.waitFor('its reason', async () => (await conditionOf('large-0')).message.includes('cost too much'));

      await moreCycles(daemon, 1);
      daemon.process.kill('SIGUSR1');
      const { file } = await waitFor('the dump', () => logOf(daemon, 'Dumped the cache')[0]);
      expect(JSON.parse(readFileSync(file, 'utf8')).cheap).toMatchObject({
        Idle: { MilliCPU: 0 },
        Used: { MilliCPU: 1000 },
        Tasks: { 'default/a-0': { Job: 'default/a' } },
      });
      daemon.process.kill('SIGUSR2');
      await daemon.waitFor('nodes and jobs in the log', () => logOf(daemon, 'Cached job').length === 2);
      expect(logOf(daemon, 'Cached node')).toHaveLength(3);
    });

    it('serves health over TLS from files that a hook decrypts, and fails it while cycles stall', async () => {
      const { ca, issue } = await createAuthority();
      const { cert, key } = await issue();
      const folder = tempFolder({ ca, cert, key: btoa(key) });
      const [log, stop] = [memoryLogger(), new AbortController()];
      let isBroken = false;
      const open = () => {
        if (isBroken) throw new Error('broken');
        return {};
      };
      const files = { 'ca-cert-file': 'ca', 'tls-cert-file': 'cert', 'tls-private-key-file': 'key' };
      const running = runScheduler(
        [
          ...Object.entries(files).map(([flag, name]) => `--${flag}=${folder}/${name}`),
          `--kubeconfig=${account.kubeconfig}`,
          ...'--enable-healthz --healthz-address=127.0.0.1:0 --stall-timeout=300ms --dry-run'.split(' '),
          ...QUICK,
          confFlag(confOf('allocate', 'fragile')),
        ],
        {
          signal: stop.signal,
          log: log.stream,
          plugins: [{ name: 'fragile', open }],
          decrypt: (stored) => ({ ...stored, key: Buffer.from(stored.key.toString(), 'base64') }),
        },
      );
      const { port } = await waitFor('the server', () => log.lines.find(({ msg }) => msg === 'Listening'));
      const health = () =>
        new Promise<string>((resolve, reject) =>
          get(`https://127.0.0.1:${port}/healthz`, { ca }, (answer) => resolve(text(answer))).on('error', reject),
        );
      await waitFor('good health', async () => log.logged('Cycle') && (await health()) === 'ok');
      isBroken = true;
      await waitFor(
        'bad health',
        async () => log.logged('fragile failed') && /no cycle has ended/.test(await health()),
      );
      isBroken = false;
      await waitFor('good health again', async () => (await health()) === 'ok');
      stop.abort();
      await running;
    });

    it('binds first-consumer volumes, and no pod of the gang before all of them are bound', async () => {
      const spec = { accessModes: ['ReadWriteOnce'] };
      const storageClass = (name, provisioner) => ({
        apiVersion: 'storage.k8s.io/v1',
        kind: 'StorageClass',
        metadata: { name },
        provisioner,
        volumeBindingMode: 'WaitForFirstConsumer',
      });
      const claim = (name) => ({
        apiVersion: 'v1',
        kind: 'PersistentVolumeClaim',
        metadata: { name },
        spec: { ...spec, storageClassName: name, resources: { requests: { storage: '1Gi' } } },
      });
      const volume = (name, on, fields = {}) => {
        const nodeAffinity = {
          required: { nodeSelectorTerms: [{ matchExpressions: [{ key: HOST, operator: 'In', values: [on] }] }] },
        };
        const own = {
          storageClassName: name,
          capacity: { storage: '1Gi' },
          local: { path: '/data' },
          nodeAffinity,
          ...fields,
        };
        return { apiVersion: 'v1', kind: 'PersistentVolume', metadata: { name }, spec: { ...spec, ...own } };
      };
      const [group, ...pods] = gangOf('a', 2);
      ['local', 'dynamic'].forEach(
        (claimName, i) => (pods[i].spec.volumes = [{ name: 'data', persistentVolumeClaim: { claimName } }]),
      );
      await plane.createAll([
        storageClass('local', 'kubernetes.io/no-provisioner'),
        storageClass('dynamic', 'example.com/disks'),
      ]);
      await plane.createAll([
        node('n1'),
        node('n2'),
        openQueue('default'),
        volume('local', 'n2'),
        claim('local'),
        claim('dynamic'),
        group,
        ...pods,
      ]);
      plane.startControllerManager(['persistentvolume-binder'], ['--pvclaimbinder-sync-period=1s']);
      const daemon = start();

      const selected = async () =>
        (await plane.get(claim('dynamic'))).metadata.annotations?.['volume.kubernetes.io/selected-node'];
      await daemon.waitFor('the local volume', async () => (await plane.get(claim('local'))).status.phase === 'Bound');
      // A provisioner that has no room on the node hands the claim back.
      await daemon.waitFor('a node for the claim', selected);
      await plane.patch(claim('dynamic'), {
        metadata: { annotations: { 'volume.kubernetes.io/selected-node': null } },
      });
      await daemon.waitForOutput('cannot be provisioned');
      const chosen = await waitFor('a node for the claim again', selected);
      expect(await bindingsIn(plane)).toEqual({});

      const { uid } = (await plane.get(claim('dynamic'))).metadata;
      await plane.create(volume('dynamic', chosen, { claimRef: { namespace: 'default', name: 'dynamic', uid } }));
      expect(await whenBound(plane, daemon, 2)).toEqual({ 'a-0': 'n2', 'a-1': chosen });
    });
  },
  { programs: ['helm', 'kube-controller-manager'] },
);
