import { once } from 'node:events';
import http from 'node:http';
import https from 'node:https';
import { text } from 'node:stream/consumers';
import { afterEach, beforeAll, expect, it, onTestFinished } from 'vitest';
import { createAuthority } from '../support/certificates.ts';
import { chartKubeconfig } from '../support/chart.ts';
import { freePort, retryOnPortRace } from '../support/child.ts';
import { policy } from '../support/descheduler.ts';
import { withUsualFlags } from '../support/flags.ts';
import { describeWithControlPlane } from '../support/kubernetes.ts';
import { budget, node, pod, ZONE } from '../support/objects.ts';
import { program } from '../support/programs.ts';
import { waitFor } from '../support/wait.ts';

const TAINTS = { RemovePodsViolatingNodeTaints: { includedTaints: ['repair'] } };
const ELECTION = [
  '--leader-elect',
  '--leader-elect-lease-duration=12s',
  '--leader-elect-renew-deadline=10s',
  '--leader-elect-retry-period=200ms',
];

const replica = (name, on, fields = {}) => {
  const app = name.split('-')[0];
  return pod(name, {
    on,
    owner: `ReplicaSet/${app}`,
    labels: { app },
    requests: { cpu: '500m', memory: '2Gi' },
    ...fields,
  });
};
const replicas = (app, count, on, fields) =>
  Array.from({ length: count }, (_, i) => replica(`${app}-${i}`, on, fields));
const allowing = (app, disruptionsAllowed) =>
  budget(
    app,
    { maxUnavailable: 1 },
    { observedGeneration: 1, disruptionsAllowed, currentHealthy: 3, desiredHealthy: 2, expectedPods: 3 },
  );

describeWithControlPlane(
  'stowage run descheduler',
  (plane) => {
    let accounts = 0;
    /** Gives a function that starts the daemon under the ServiceAccount that the chart makes for this policy. */
    async function daemon(value, chartValues = {}) {
      const name = `descheduler-${accounts++}`;
      const kubeconfig = await chartKubeconfig(plane, 'descheduler', { policy: value, ...chartValues });
      const file = plane.writeFile(`${name}.json`, JSON.stringify(value));
      const common = [
        '--policy-config-file',
        file,
        `--kubeconfig=${kubeconfig}`,
        '--secure-port=0',
        '--client-connection-qps=100',
      ];
      return Object.assign((...flags) => plane.startStowage(['run', 'descheduler', ...withUsualFlags(common, flags)]), {
        file,
      });
    }
    const finished = async (child, status = 0) => {
      expect(await child.exited, child.output).toBe(status);
      return child;
    };
    const evicted = async () =>
      (await plane.list('v1', 'Pod'))
        .filter(({ metadata }) => metadata.deletionTimestamp)
        .map(({ metadata }) => metadata.name);
    const predicted = async (file, ...flags) => {
      const { stdout } = await finished(plane.startStowage(['simulate', file, '--rounds=1', '-o', 'json', ...flags]));
      return JSON.parse(stdout)
        .evictions.map((eviction) => eviction.pod.split('/')[1])
        .sort();
    };

    beforeAll(async () => {
      const nodes = await plane.createAll(
        ['a', 'b', 'c', 'broken'].map((name) => node(name, { zone: name === 'a' ? 'x' : 'y' })),
      );
      // The API server taints a new node as not ready.
      for (const each of nodes)
        await plane.patch(each, {
          spec: { taints: each.metadata.name === 'broken' ? [{ key: 'repair', effect: 'NoSchedule' }] : null },
        });
    });
    afterEach(async () => {
      await plane.stopPrograms();
      await Promise.all([
        plane.deleteAll('v1', 'Pod'),
        plane.deleteAll('policy/v1', 'PodDisruptionBudget'),
        plane.deleteAll('events.k8s.io/v1', 'Event'),
      ]);
    });

    it('evicts just what simulate and a dry run predicted, within budgets, with events and its grace period', async () => {
      await plane.create({
        apiVersion: 'scheduling.k8s.io/v1',
        kind: 'PriorityClass',
        metadata: { name: 'gold' },
        value: 1000,
      });
      const spread = [
        {
          maxSkew: 1,
          topologyKey: ZONE,
          whenUnsatisfiable: 'DoNotSchedule',
          labelSelector: { matchLabels: { app: 'api' } },
        },
      ];
      await plane.createAll([
        ...replicas('db', 3, 'broken'),
        allowing('db', 1),
        replica('vip-0', 'broken', { priorityClassName: 'gold' }),
        ...replicas('web', 3, 'a'),
        ...replicas('api', 2, 'a', { topologySpreadConstraints: spread }),
        replica('one-0', 'a'),
      ]);
      const plugins = {
        DefaultEvictor: { nodeFit: true, priorityThreshold: { name: 'gold' } },
        ...TAINTS,
        RemovePodsViolatingTopologySpreadConstraint: {},
        RemoveDuplicates: { excludeOwnerKinds: ['Job'] },
        LowNodeUtilization: { thresholds: { cpu: 20 }, targetThresholds: { cpu: 70 } },
      };
      const value = policy(plugins, { gracePeriodSeconds: 77, evictionFailureEventNotification: true });
      const expected = ['api-0', 'api-1', 'db-0', 'web-1', 'web-2'];

      const reader = await daemon(value, { dryRun: true });
      expect(await predicted(reader.file)).toEqual(expected);
      const [first, second] = await Promise.all([finished(reader('--dry-run')), finished(reader('--dry-run'))]);
      expect(first.stdout.match(/(?<=would evict default\/)\S+/g).sort()).toEqual(expected);
      expect([second.stdout, await evicted()]).toEqual([first.stdout, []]);

      await finished((await daemon(value))());
      expect(await evicted()).toEqual(expected);
      expect((await plane.get(replica('db-0'))).metadata.deletionGracePeriodSeconds).toBe(77);
      const events = (await plane.list('events.k8s.io/v1', 'Event')).map(
        ({ regarding, type, reason, action }) => `${regarding.name} ${type} ${reason} ${action}`,
      );
      expect(events).toEqual(
        expect.arrayContaining([
          'db-0 Normal RemovePodsViolatingNodeTaints Descheduled',
          'db-1 Warning EvictionFailed Descheduled',
        ]),
      );
    });

    it("takes the API server's 429 as a refusal that uses up no limit, and serves upstream's metrics", async () => {
      await plane.createAll([replica('db-0', 'broken'), ...replicas('web', 2, 'broken')]);
      // Only the API server knows of this objection.
      const objection = await webhook(plane, 'db-0', 'not now');
      const start = await daemon(policy(TAINTS, { maxNoOfPodsToEvictTotal: 1 }));
      const { child, port } = await retryOnPortRace(async () => {
        const port = await freePort();
        const child = start(
          '--descheduling-interval=1h',
          '--bind-address=127.0.0.1',
          `--secure-port=${port}`,
          '--otel-collector-endpoint=x',
        );
        await child.waitForOutput('Finished a cycle');
        return { child, port };
      });
      const get = async (path) =>
        text(
          (
            await once(
              https.get({ host: '127.0.0.1', port, path, rejectUnauthorized: false, agent: false }),
              'response',
            )
          )[0],
        );

      expect([await evicted(), objection.calls(), await get('/healthz')]).toEqual([['web-0'], 1, 'ok']);
      const metrics = await get('/metrics');
      for (const result of ['success', 'error', 'maximum number of evicted pods per a descheduling cycle reached']) {
        expect(metrics).toContain(
          `descheduler_pods_evicted_total{result="${result}",strategy="RemovePodsViolatingNodeTaints",profile="main",namespace="default",node="broken"} 1`,
        );
      }
      expect(metrics).toContain('descheduler_descheduler_loop_duration_seconds_count 1');
      expect(child.output).toMatch(/--otel-collector-endpoint.*no effect/);
      expect(child.output).not.toContain('"level":"error"');
      expect(await child.stop('SIGTERM')).toBe(0);
    });

    it('counts an eviction in the background against the limits of later cycles', async () => {
      const metadata = { annotations: { 'descheduler.alpha.kubernetes.io/request-evict-only': '' } };
      await plane.createAll([replica('vm-0', 'broken', { metadata }), replica('web-0', 'broken')]);
      const migration = await webhook(plane, 'vm-0', 'Eviction triggered evacuation of VMI');
      const child = (await daemon(policy(TAINTS, { maxNoOfPodsToEvictPerNode: 1 })))(
        '--descheduling-interval=100ms',
        '--feature-gates=EvictionsInBackground=true',
      );
      await child.waitForOutput(/(Finished a cycle[^]*){3}/);
      expect([await evicted(), migration.calls()]).toEqual([[], 1]);
      await plane.delete(replica('vm-0'));
      await child.waitFor('the next eviction', async () => (await evicted()).includes('web-0'));
    });

    it('with --require-destination evicts only the pods that have room elsewhere, as simulate says', async () => {
      await plane.createAll(replicas('big', 4, 'broken', { requests: { cpu: '3' } }));
      const start = await daemon(policy({ DefaultEvictor: { nodeFit: true }, ...TAINTS }), {
        requireDestination: true,
      });
      const expected = await predicted(start.file, '--require-destination');
      await finished(start('--require-destination'));
      expect([await evicted(), expected]).toEqual([expected, ['big-0', 'big-1', 'big-2']]);
    });

    it('stops at start, rather than waiting, when it may not list what it needs', async () => {
      const rules = [{ apiGroups: [''], resources: ['nodes', 'pods'], verbs: ['list', 'watch'] }];
      const narrow = await plane.serviceAccountKubeconfig('narrow', rules);
      const child = await finished((await daemon(policy(TAINTS)))('--kubeconfig', narrow), 2);
      expect(child.output).toContain('may not list poddisruptionbudgets');
    });

    it('hands over to the other replica, which waits out the interval, so no limit is exceeded', async () => {
      await plane.createAll(replicas('web', 6, 'broken'));
      const start = await daemon(policy(TAINTS, { maxNoOfPodsToEvictTotal: 2 }));
      const leader = start(...ELECTION, '--descheduling-interval=1h');
      await leader.waitForOutput('Finished a cycle');
      const standby = start(...ELECTION, '--descheduling-interval=5s');
      await standby.waitForOutput('Waiting for the lease');
      expect(await evicted()).toEqual(['web-0', 'web-1']);

      expect(await leader.stop('SIGTERM')).toBe(0);
      await standby.waitForOutput('Finished a cycle');
      await standby.stop('SIGTERM');
      const [before, after] = [leader, standby].map(({ output }) =>
        output
          .split('\n')
          .filter((line) => line.includes('Evicted pod'))
          .map((line) => JSON.parse(line)),
      );
      expect([...before, ...after.slice(0, 2)].map((line) => line.pod)).toEqual(
        [0, 1, 2, 3].map((i) => `default/web-${i}`),
      );
      // A slow machine only widens the gap.
      const became = JSON.parse(leader.output.split('\n').find((line) => line.includes('Became the leader')));
      expect(Date.parse(after[0].time) - Date.parse(became.time)).toBeGreaterThanOrEqual(5000);
    });

    it('goes by the metrics API', async () => {
      for (const [kind, plural, scope] of [
        ['NodeMetrics', 'nodes', 'Cluster'],
        ['PodMetrics', 'pods', 'Namespaced'],
      ]) {
        const versions = [
          {
            name: 'v1beta1',
            served: true,
            storage: true,
            schema: { openAPIV3Schema: { type: 'object', 'x-kubernetes-preserve-unknown-fields': true } },
          },
        ];
        const metadata = {
          name: `${plural}.metrics.k8s.io`,
          annotations: { 'api-approved.kubernetes.io': 'unapproved, for a test' },
        };
        await plane.create({
          apiVersion: 'apiextensions.k8s.io/v1',
          kind: 'CustomResourceDefinition',
          metadata,
          spec: { group: 'metrics.k8s.io', scope, names: { kind, plural }, versions },
        });
      }
      const measured = (kind, name, fields) => ({
        apiVersion: 'metrics.k8s.io/v1beta1',
        kind,
        metadata: { name },
        ...fields,
      });
      const usage = (cpu) => ({ usage: { cpu, memory: '1Gi' } });
      await plane.createAll([
        ...replicas('web', 3, 'b'),
        ...['a', 'b', 'c', 'broken'].map((name) => measured('NodeMetrics', name, usage(name === 'b' ? '3' : '100m'))),
        ...['web-1', 'web-2'].map((name) => measured('PodMetrics', name, { containers: [usage('1500m')] })),
      ]);
      const args = {
        thresholds: { cpu: 20 },
        targetThresholds: { cpu: 50 },
        metricsUtilization: { source: 'KubernetesMetrics' },
      };
      const start = await daemon(
        policy({ LowNodeUtilization: args }, { metricsProviders: [{ source: 'KubernetesMetrics' }] }),
      );
      expect(await predicted(start.file)).toEqual(['web-1']);
      await finished(start());
      expect(await evicted()).toEqual(['web-1']);
    });

    it('goes by a real Prometheus, with the token of a Secret, which may rotate', async () => {
      await plane.createAll(replicas('web', 3, 'b'));
      const url = await guardedPrometheus(plane, { a: 0.1, b: 0.9, c: 0.1, broken: 0.3 }, 'right');
      const secret = await plane.create({
        apiVersion: 'v1',
        kind: 'Secret',
        metadata: { name: 'prometheus-token' },
        stringData: { prometheusAuthToken: 'wrong' },
      });
      const settings = {
        metricsProviders: [
          {
            source: 'Prometheus',
            prometheus: { url, authToken: { secretReference: { namespace: 'default', name: 'prometheus-token' } } },
          },
        ],
      };
      const querying = (query) => {
        const metricsUtilization = { source: 'Prometheus', prometheus: { query } };
        const args = {
          thresholds: { MetricResource: 20 },
          targetThresholds: { MetricResource: 70 },
          metricsUtilization,
        };
        return daemon(policy({ LowNodeUtilization: args }, settings));
      };

      const child = (await querying('node_load'))('--descheduling-interval=200ms');
      await child.waitForOutput('Prometheus answered 401');
      expect(await evicted()).toEqual([]);
      await plane.patch(secret, { stringData: { prometheusAuthToken: 'right' } });
      await child.waitForOutput(/"pod":"default\/web-0".*90% of MetricResource.*Evicted pod.*\n.*"evicted":1,/);
      await child.stop('SIGTERM');

      const faults = {
        'node_load * 10': 'not from 0 to 1',
        'sum(node_load)': 'no instance label',
        'node_load +': 'parse error',
      };
      await Promise.all(
        Object.entries(faults).map(async ([query, why]) =>
          expect((await finished((await querying(query))(), 1)).output).toContain(why),
        ),
      );
    });

    it('outlasts a restart of the API server', async () => {
      const child = (await daemon(policy(TAINTS)))('--descheduling-interval=200ms');
      await child.waitForOutput('Finished a cycle');
      await plane.stopApiServer();
      await child.waitForOutput('Cannot list or watch');
      await plane.restartApiServer();
      await plane.create(replica('web-0', 'broken'));
      await child.waitFor('the eviction', async () => (await evicted()).includes('web-0'));
    });
  },
  { programs: ['helm', 'prometheus'] },
);

/** A loopback server that lasts until the test ends. Gives its port. */
async function listen(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return server.address().port;
}

/** Has the API server answer each eviction of one pod with 429 and this message. */
async function webhook(plane, name, message) {
  const { ca, issue } = await createAuthority();
  let calls = 0;
  const answer = async (request, response) => {
    const { request: review, ...header } = JSON.parse(await text(request));
    if (review.name === name && !review.dryRun) calls++;
    response.setHeader('content-type', 'application/json');
    response.end(
      JSON.stringify({
        ...header,
        response: { uid: review.uid, allowed: review.name !== name, status: { code: 429, message } },
      }),
    );
  };
  const server = https.createServer(await issue(), (request, response) => void answer(request, response));
  const clientConfig = { url: `https://127.0.0.1:${await listen(server)}`, caBundle: btoa(ca) };
  const rules = [{ apiGroups: [''], apiVersions: ['v1'], operations: ['CREATE'], resources: ['pods/eviction'] }];
  const webhooks = [
    {
      name: 'evictions.test.example',
      clientConfig,
      rules,
      sideEffects: 'None',
      admissionReviewVersions: ['v1'],
      timeoutSeconds: 30,
    },
  ];
  const configuration = await plane.create({
    apiVersion: 'admissionregistration.k8s.io/v1',
    kind: 'ValidatingWebhookConfiguration',
    metadata: { name },
    webhooks,
  });
  const isRefused = () =>
    plane
      .request('POST', `/api/v1/namespaces/default/pods/${name}/eviction?dryRun=All`, {
        apiVersion: 'policy/v1',
        kind: 'Eviction',
        metadata: { name },
      })
      .then(
        () => false,
        ({ status }) => status !== 404,
      );
  await waitFor('the webhook', isRefused);
  onTestFinished(async () => {
    await plane.delete(configuration);
    await waitFor('the webhook to go', async () => !(await isRefused()));
  });
  return { calls: () => calls };
}

/** A Prometheus that has scraped `node_load`, behind a proxy that wants a token, since it checks none itself. */
async function guardedPrometheus(plane, loads, token) {
  const samples = Object.entries(loads).map(([name, load]) => `node_load{instance="${name}"} ${String(load)}\n`);
  const exporter = await listen(
    http.createServer((_, response) =>
      response.setHeader('content-type', 'text/plain; version=0.0.4').end(samples.join('')),
    ),
  );
  const job = {
    job_name: 'nodes',
    honor_labels: true,
    scrape_interval: '1s',
    static_configs: [{ targets: [`127.0.0.1:${exporter}`] }],
  };
  const config = plane.writeFile('prometheus.json', JSON.stringify({ scrape_configs: [job] }));
  const port = await retryOnPortRace(async () => {
    const port = await freePort();
    const child = plane.startProgram(program('prometheus'), [
      `--config.file=${config}`,
      `--web.listen-address=127.0.0.1:${port}`,
      `--storage.tsdb.path=prometheus-${port}`,
    ]);
    await child.waitFor(
      'the first scrape',
      async () =>
        (await (await fetch(`http://127.0.0.1:${port}/api/v1/query?query=node_load`)).json()).data.result.length > 0,
    );
    return port;
  });
  const proxy = http.createServer((request, response) => {
    if (request.headers.authorization !== `Bearer ${token}`) return void response.writeHead(401).end();
    http
      .get({ host: '127.0.0.1', port, path: request.url }, (answer) =>
        answer.pipe(response.writeHead(answer.statusCode)),
      )
      .on('error', () => response.destroy());
  });
  return `http://127.0.0.1:${await listen(proxy)}`;
}
