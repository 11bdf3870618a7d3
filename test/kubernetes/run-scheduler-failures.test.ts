import { existsSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { beforeAll, expect, it, onTestFinished } from 'vitest';
import { connect } from '../../src/live/client/client.ts';
import { LiveCluster } from '../../src/live/live-cluster.ts';
import { whenSynced } from '../../src/live/informer.ts';
import { tempFolder } from '../support/cli.ts';
import { describeWithControlPlane } from '../support/kubernetes.ts';
import { bindingsIn, confOf, gangOf, logOf, moreCycles, openQueue, whenBound } from '../support/live-scheduler.ts';
import { memoryLogger } from '../support/logs.ts';
import { differencesOf } from '../support/live-cluster.ts';
import { node, pod } from '../support/objects.ts';
import { schedulerSuite } from '../support/scheduler-suite.ts';
import { waitFor } from '../support/wait.ts';

const ADMISSION = 'admissionregistration.k8s.io/v1';
const OWNED = { owner: 'ReplicaSet/workers' };
const SHORT_LEASE = ['lease-duration=4s', 'renew-deadline=3s', 'retry-period=200ms'].map(
  (flag) => `--leader-elect-${flag}`,
);
/** Slow enough to be caught in the middle of a gang. */
const SLOW = ['--kube-api-qps=5', '--kube-api-burst=20'];

/** Holds the first cycle that sees a pod, until the file `go` exists. */
const HOLDING_PLUGIN = `import { existsSync, writeFileSync } from 'node:fs';
export default { name: 'hold', open: () => ({ nodeOrder() {
  writeFileSync(new URL('held', import.meta.url), '');
  while (!existsSync(new URL('go', import.meta.url))) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
  return 0;
} }) };`;

describeWithControlPlane(
  'run scheduler when things go wrong',
  (plane) => {
    const { account, start } = schedulerSuite(plane);
    beforeAll(async () => {
      // The API server binds the second pod of a gang named `refused` only to the node `allowed`.
      const metadata = { name: 'refuse-binds' };
      const resourceRules = [
        { apiGroups: [''], apiVersions: ['v1'], operations: ['CREATE'], resources: ['pods/binding'] },
      ];
      const validations = [
        {
          expression:
            "!object.metadata.name.startsWith('refused') || !object.metadata.name.endsWith('-1') || object.target.name == 'allowed'",
        },
      ];
      await plane.create({
        apiVersion: ADMISSION,
        kind: 'ValidatingAdmissionPolicy',
        metadata,
        spec: { matchConstraints: { resourceRules }, validations },
      });
      await plane.create({
        apiVersion: ADMISSION,
        kind: 'ValidatingAdmissionPolicyBinding',
        metadata,
        spec: { policyName: metadata.name, validationActions: ['Deny'] },
      });
    });

    const nodes = (count) => Array.from({ length: count }, (_, i) => node(`n${i}`));
    const namesBound = async () => Object.keys(await bindingsIn(plane)).sort();
    const whenRefusing = () =>
      waitFor('the policy', () =>
        plane
          .request('POST', '/api/v1/namespaces/default/pods/refused-probe-1/binding', {
            metadata: { name: 'refused-probe-1' },
            target: { name: 'n0' },
          })
          .catch((error) => error.status === 422),
      );

    /** Every pod asks for one cpu, and every node has four. */
    async function expectWholeGangs(size: number) {
      const bindings = Object.entries(await bindingsIn(plane));
      const tally = (keys: string[]) => [...new Set(keys)].map((key) => keys.filter((each) => each === key).length);
      expect(new Set(tally(bindings.map(([name]) => name.replace(/-\d+$/, ''))))).toEqual(new Set([size]));
      expect(Math.max(...tally(bindings.map(([, on]) => on)))).toBeLessThanOrEqual(4);
    }

    it('retries a refused bind, and completes the gang without deleting a pod', async () => {
      await whenRefusing();
      await plane.createAll([node('n0'), openQueue('default'), ...gangOf('refused', 3, OWNED)]);
      const daemon = start();
      await daemon.waitForOutput('Cannot bind a pod');
      expect((await plane.get(gangOf('refused', 0)[0])).status?.phase).not.toBe('Running');
      await plane.create(node('allowed'));
      expect(await whenBound(plane, daemon, 3)).toEqual({
        'refused-0': 'n0',
        'refused-1': 'allowed',
        'refused-2': 'n0',
      });
      expect(logOf(daemon, 'Evicted')).toEqual([]);
    });

    it('releases a gang that cannot be completed, deleting only pods that a controller makes again', async () => {
      await whenRefusing();
      const gang = gangOf('refused', 4, OWNED);
      delete gang.at(-1).metadata.ownerReferences;
      await plane.createAll([node('n0'), openQueue('default'), ...gang]);
      plane.startKubelet();
      const daemon = start('--gang-release-timeout=1s');
      await daemon.waitFor('two pods to go', async () => (await plane.list('v1', 'Pod')).length === 2);
      expect(await namesBound()).toEqual(['refused-3']);

      // The pod that was refused goes first from now on, so the replacements are not bound in vain.
      await plane.createAll([gang[1], gang[3]]);
      await moreCycles(daemon, 1);
      const refusals = logOf(daemon, 'Cannot bind a pod').length;
      await daemon.waitFor('another try', () => logOf(daemon, 'Cannot bind a pod').length > refusals);
      expect(await namesBound()).toEqual(['refused-3']);
    });

    it('never releases a gang that has started, whoever leads', async () => {
      const gang = gangOf('a', 3, OWNED);
      await plane.createAll([node('n0'), openQueue('default'), ...gang]);
      const first = start();
      await first.waitFor('the gang to run', async () => (await plane.get(gang[0])).status.phase === 'Running');
      await first.stop();
      await plane.delete(gang[1]);
      const second = start('--gang-release-timeout=0');
      await second.waitFor('the phase to fall', async () => (await plane.get(gang[0])).status.phase !== 'Running');
      await moreCycles(second, 2);
      expect(await namesBound()).toEqual(['a-1', 'a-2']);
    });

    async function duringACycle(change: () => Promise<unknown>, ...flags: string[]) {
      const folder = tempFolder({
        'hold.mjs': HOLDING_PLUGIN,
        conf: confOf('enqueue, allocate', 'gang', 'binpack', 'hold'),
      });
      const daemon = start(
        `--plugins-dir=${folder}`,
        `--scheduler-conf=${folder}/conf`,
        '--gang-release-timeout=1s',
        ...flags,
      );
      await daemon.waitFor('a cycle to begin', () => existsSync(`${folder}/held`));
      await change();
      // Time for the news to reach the daemon's sockets.
      await sleep(1000);
      writeFileSync(`${folder}/go`, '');
      await moreCycles(daemon, 3);
      return daemon;
    }

    it('binds none of a gang that loses a pod in the middle of a cycle', async () => {
      await plane.createAll([...nodes(2), openQueue('default'), ...gangOf('a', 3), ...gangOf('b', 3)]);
      await whenBound(plane, await duringACycle(() => plane.delete(pod('a-2'))), 3);
      expect(await namesBound()).toEqual(['b-0', 'b-1', 'b-2']);
    });

    it('decides again when a node goes in the middle of a cycle', async () => {
      await plane.createAll([...nodes(3), openQueue('default'), ...gangOf('a', 6), ...gangOf('b', 6)]);
      const bindings = await whenBound(plane, await duringACycle(() => plane.delete(node('n1'))), 6);
      expect(new Set(Object.values(bindings))).toEqual(new Set(['n0', 'n2']));
      await expectWholeGangs(6);
    });

    it('keeps its lease through a cycle that is longer than the lease', async () => {
      await plane.createAll([node('n0'), node('n1'), openQueue('default'), ...gangOf('a', 2)]);
      const daemon = await duringACycle(() => sleep(4000), '--leader-elect', ...SHORT_LEASE);
      await whenBound(plane, daemon, 2);
      expect([logOf(daemon, 'Became the leader').length, daemon.output.includes('Lost the lease')]).toEqual([1, false]);
    });

    it('lets the lease go when a cycle stalls, and schedules in its next term', async () => {
      await plane.createAll([node('n0'), node('n1'), openQueue('default'), ...gangOf('a', 2)]);
      const daemon = await duringACycle(() => sleep(3000), '--stall-timeout=1ms', '--leader-elect', ...SHORT_LEASE);
      await whenBound(plane, daemon, 2);
      expect(daemon.output).toMatch(/A cycle outlasted the lease[^]*Became the leader/);
    });

    it('finishes its gangs after the API server has restarted in the middle of one', async () => {
      await plane.createAll([
        ...nodes(4),
        openQueue('default'),
        ...['a', 'b', 'c'].flatMap((name) => gangOf(name, 8, OWNED)),
      ]);
      const daemon = start(...SLOW);
      await daemon.waitForOutput('"msg":"Bound"');
      await plane.stopApiServer();
      expect(logOf(daemon, 'Bound').length).toBeLessThan(16);
      await plane.restartApiServer();
      await whenBound(plane, daemon, 16);
      await moreCycles(daemon, 2);
      await expectWholeGangs(8);
    });

    /** Gives the replica that takes over. */
    async function killLeaderMidGang(flags: string[] = [], meanwhile?: () => Promise<unknown>) {
      await plane.deleteAll('coordination.k8s.io/v1', 'Lease');
      await plane.createAll([...nodes(6), openQueue('default')]);
      const leader = start('--leader-elect', ...SHORT_LEASE, '--kube-api-burst=1', '--kube-api-qps=10');
      await moreCycles(leader, 1);
      const standby = start('--leader-elect', '--leader-elect-retry-period=200ms', ...flags);
      await standby.waitForOutput(/Waiting for the lease|Became the leader/);
      standby.process.kill('SIGSTOP');
      const [group, ...pods] = gangOf('a', 24, OWNED);
      await plane.createAll(pods);
      await plane.create(group);
      await leader.waitForOutput('"msg":"Bound"');
      await leader.stop('SIGKILL');
      expect((await namesBound()).length).toBeLessThan(24);
      await meanwhile?.();
      standby.process.kill('SIGCONT');
      return standby;
    }

    it('completes the gang that a killed leader left half bound', async () => {
      await whenBound(plane, await killLeaderMidGang(), 24);
      await expectWholeGangs(24);
    });

    it('releases the gang that a killed leader left half bound, if the room for the rest has gone', async () => {
      const cordon = () => Promise.all(nodes(6).map((each) => plane.patch(each, { spec: { unschedulable: true } })));
      const standby = await killLeaderMidGang(['--gang-release-timeout=1s'], cordon);
      await standby.waitFor('the release', async () => (await namesBound()).length === 0);
      await standby.waitForOutput('Releasing a gang');
    });

    it('marks a group Inqueue before its first bind, so that the next leader keeps its room', async () => {
      const gangs = ['a', 'b', 'c'].map((name) => gangOf(name, 2, { group: { minResources: { cpu: '2' } } }));
      await plane.createAll([...nodes(2), openQueue('default'), ...gangs.flat()]);
      const daemon = start(...SLOW);
      await daemon.waitFor('all binds', () => logOf(daemon, 'Bound').length === 6);
      await daemon.stop();
      for (const [group] of gangs) expect((await plane.get(group)).status.phase).toMatch(/Inqueue|Running/);
    });

    it('completes a half-bound gang whose group is still Pending, and gives its room to no other', async () => {
      const sized = (name, size) => gangOf(name, size, { group: { minResources: { cpu: `${size}` } } });
      const half = sized('half', 4);
      for (const each of half.slice(1, 3)) each.spec.nodeName = 'n0';
      await plane.createAll([node('n0'), openQueue('default'), ...half, ...sized('rival', 2)]);
      await whenBound(plane, start(), 4);
      expect(await namesBound()).toEqual(['half-0', 'half-1', 'half-2', 'half-3']);
    });

    it('keeps a cache that ignores heartbeats, holds an assumed bind over stale news, and equals a fresh list', async () => {
      await plane.createAll([node('n0'), pod('p')]);
      const [client, stop] = [await connect(account), new AbortController()];
      onTestFinished(() => (stop.abort(), client.close()));
      const live = new LiveCluster(client, { kinds: { Node: {}, Pod: {} }, logger: memoryLogger().logger });
      void live.run(stop.signal);
      await whenSynced([live], stop.signal);
      live.refresh();
      const seen = ({ kind, metadata }, key) =>
        waitFor('the watch', () => live.watched.get(kind, key)?.metadata.resourceVersion === metadata.resourceVersion);

      const conditions = [{ type: 'Ready', status: 'True', lastHeartbeatTime: '2026-01-01T00:00:00Z' }];
      await seen(await plane.updateStatus(node('n0'), { conditions }), 'n0');
      expect(live.refresh()).toBe(false);

      const forget = live.assumeBound(live.cluster.pod('default/p'), 'n0');
      await seen(await plane.patch(pod('p'), { metadata: { labels: { new: 'label' } } }), 'default/p');
      expect(await differencesOf(live, client)).toEqual(['Pod default/p']);
      expect(live.cluster.node('n0').pods).toMatchObject([{ labels: { new: 'label' } }]);
      forget();
      expect(await differencesOf(live, client)).toEqual([]);

      // Between two refreshes, one pod comes and goes, and another is made anew before it goes for good.
      await plane.create(pod('brief'));
      await plane.delete(pod('p'));
      await seen(await plane.create(pod('p')), 'default/p');
      await plane.deleteAll('v1', 'Pod');
      await waitFor('the deletions', () => [...live.watched.list('Pod')].length === 0);
      expect(await differencesOf(live, client)).toEqual([]);
    });

    it("tells its own binds from a failed one, and from others' changes", async () => {
      await plane.createAll([node('n0'), pod('bound'), pod('refused'), pod('deleted')]);
      const [client, stop] = [await connect(account), new AbortController()];
      onTestFinished(() => (stop.abort(), client.close()));
      const live = new LiveCluster(client, { kinds: { Node: {}, Pod: {} }, logger: memoryLogger().logger });
      void live.run(stop.signal);
      await whenSynced([live], stop.signal);
      const isUnexpected = async (change, isSeen = () => true) => {
        live.refresh();
        await change();
        await waitFor('the watch', isSeen);
        return live.hasUnexpectedChanges;
      };
      const assume = (name) => live.assumeBound(live.cluster.pod(`default/${name}`), 'n0');
      const watched = (name) => live.watched.get('Pod', `default/${name}`);
      const binding = { metadata: { name: 'bound' }, target: { name: 'n0' } };
      const bind = () => (assume('bound'), client.post('/api/v1/namespaces/default/pods/bound/binding', binding));
      const remove = () => (assume('deleted'), plane.delete(pod('deleted')));
      const create = () => plane.create(pod('new'));

      expect(await isUnexpected(bind, () => watched('bound').spec.nodeName)).toBe(false);
      expect(await isUnexpected(() => assume('refused')())).toBe(true);
      expect(await isUnexpected(remove, () => !watched('deleted'))).toBe(true);
      expect(await isUnexpected(create, () => watched('new'))).toBe(true);
    });
  },
  { programs: ['helm'] },
);
