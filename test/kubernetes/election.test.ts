import { once } from 'node:events';
import { afterEach, expect, it, onTestFinished } from 'vitest';
import { connect } from '../../src/live/client/client.ts';
import { NotLeaderError, whileLeading } from '../../src/live/election/election.ts';
import { describeWithControlPlane } from '../support/kubernetes.ts';
import { memoryLogger } from '../support/logs.ts';
import { startTcpProxy } from '../support/tcp-proxy.ts';
import { waitFor } from '../support/wait.ts';

const QUICK = { leaseDurationMs: 3000, renewDeadlineMs: 2000, retryPeriodMs: 200 };
/** No slow machine lets this one lapse, and no test outlasts it. */
const ENDLESS = { leaseDurationMs: 3_600_000, renewDeadlineMs: 1_800_000, retryPeriodMs: 100 };

describeWithControlPlane(
  'leader election',
  (plane) => {
    afterEach(() => plane.stopPrograms());
    const ref = (name) => ({ apiVersion: 'coordination.k8s.io/v1', kind: 'Lease', metadata: { name } });
    const lease = async (name) => (await plane.get(ref(name)))?.spec;

    async function stand(name, identity, timing, { server = plane.url, onElected = () => {} } = {}) {
      const client = await connect({ kubeconfig: plane.kubeconfig, master: server });
      const stopping = new AbortController();
      const { logger, logged } = memoryLogger();
      const terms = [];
      const settings = { namespace: 'default', name, identity, ...timing };
      const running = whileLeading({ signal: stopping.signal, logger }, client, settings, async (term) => {
        terms.push(term);
        onElected();
        await once(term.signal, 'abort');
      });
      const stop = () => {
        stopping.abort();
        return running.finally(() => client.close());
      };
      onTestFinished(stop);
      const leading = () => terms.find((term) => term.isLeader());
      return { terms, stop, logged, leading, elected: () => waitFor(`${identity} to lead`, leading) };
    }

    it('elects one of several, and hands over at once on shutdown', async () => {
      const candidates = await Promise.all(['a', 'b'].map((identity) => stand('handover', identity, ENDLESS)));
      const first = await waitFor('a leader', () => candidates.find((candidate) => candidate.leading()));
      const second = candidates.find((candidate) => candidate !== first);
      await waitFor('the other to wait', () => second.logged('Waiting for the lease'));
      expect(second.terms).toEqual([]);

      await first.stop();
      await second.elected();
      expect(first.leading()).toBeUndefined();
      expect(await lease('handover')).toMatchObject({ leaseTransitions: 1, leaseDurationSeconds: 3600 });
    });

    it('stops a leader that is cut off before its rival starts', async () => {
      const proxy = await startTcpProxy(plane.url);
      onTestFinished(proxy.close);
      const cutOff = await stand('partition', 'a', QUICK, { server: proxy.url });
      await cutOff.elected();
      proxy.silence();
      let overlapped;
      const onElected = () => (overlapped ||= cutOff.terms.some((term) => !term.signal.aborted));
      await (await stand('partition', 'b', QUICK, { onElected })).elected();
      expect(overlapped).toBe(false);
      proxy.mend();
    });

    it('refuses the writes of a cycle that outran the deadline, then stands again', async () => {
      const candidate = await stand('starved', 'a', QUICK);
      const term = await candidate.elected();
      const configMap = { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'late' } };
      const write = (client, body = configMap) => client.post('/api/v1/namespaces/default/configmaps', body);
      const queued = write(term.client);
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, QUICK.renewDeadlineMs + 1);

      await expect(queued).rejects.toThrow(NotLeaderError);
      expect(term.isLeader()).toBe(false);
      expect(await plane.get(configMap)).toBeUndefined();
      const another = { metadata: { generateName: 'timely-' } };
      await waitFor('a write in a new term', async () => write((await candidate.elected()).client, another));
      expect(term.isLeader()).toBe(false);
    });

    it('ends a term as soon as the lease names another', async () => {
      const term = await (await stand('usurped', 'a', ENDLESS)).elected();
      await plane.patch(ref('usurped'), { spec: { holderIdentity: 'b' } });
      await waitFor('the term to end', () => term.signal.aborted);
      expect((await lease('usurped')).holderIdentity).toBe('b');
    });

    it("shares a lease with client-go's election, in both directions", async () => {
      const ours = await stand('shared', 'ours', ENDLESS);
      await ours.elected();
      const durations = { leaseDuration: '3s', renewDeadline: '2s', retryPeriod: '200ms' };
      const leaderElection = { leaderElect: true, resourceNamespace: 'default', resourceName: 'shared', ...durations };
      const scheduler = plane.startScheduler({ config: { leaderElection }, flags: ['--vmodule=leaderelection=4'] });
      await scheduler.waitForOutput(/held by.*ours/i);

      await ours.stop();
      await scheduler.waitForOutput(/successfully acquired lease/i);
      const successor = await stand('shared', 'successor', ENDLESS);
      await waitFor('it to see the holder', () => successor.logged('Waiting for the lease') || !scheduler.running);
      await scheduler.stop();
      await successor.elected();
      expect(await lease('shared')).toMatchObject({ holderIdentity: 'successor', leaseTransitions: 2 });
    });

    it('keeps its term through a restart of the API server that is shorter than the deadline', async () => {
      const term = await (await stand('restart', 'a', ENDLESS)).elected();
      await plane.restartApiServer();
      const { renewTime } = await lease('restart');
      await waitFor('a renewal', async () => (await lease('restart')).renewTime !== renewTime);
      expect(term.isLeader()).toBe(true);
    });
  },
  { programs: ['kube-scheduler'] },
);
