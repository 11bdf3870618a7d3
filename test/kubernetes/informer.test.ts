import { expect, it, onTestFinished } from 'vitest';
import { InputError } from '../../src/base/errors.ts';
import { connect } from '../../src/live/client/client.ts';
import { listPages } from '../../src/live/client/list.ts';
import { ClusterCache } from '../../src/live/cluster-cache.ts';
import { Informer, whenSynced } from '../../src/live/informer.ts';
import { minimalCrd } from '../support/crds.ts';
import { describeWithControlPlane } from '../support/kubernetes.ts';
import { memoryLogger } from '../support/logs.ts';
import { startTcpProxy } from '../support/tcp-proxy.ts';
import { waitFor } from '../support/wait.ts';

const CONFIG_MAPS = { group: '', version: 'v1', plural: 'configmaps', namespaced: true };

describeWithControlPlane(
  'informers',
  (plane) => {
    const map = (suite, name, value = '1') => ({
      apiVersion: 'v1',
      kind: 'ConfigMap',
      metadata: { name: `${suite}-${name}`, labels: { suite } },
      data: { text: `${name}=${value}` },
    });

    async function open(server = plane.url) {
      const client = await connect({ kubeconfig: plane.kubeconfig, master: server });
      const stop = new AbortController();
      onTestFinished(() => {
        stop.abort();
        client.close();
      });
      return { client, signal: stop.signal };
    }

    async function follow(suite, options = {}, server = plane.url) {
      const { client, signal } = await open(server);
      const changes = [];
      const log = memoryLogger();
      const informer = new Informer(client, {
        resource: CONFIG_MAPS,
        labelSelector: `suite=${suite}`,
        reduce: (raw) => raw.data.text,
        onChange: (before, after) => changes.push(`${before ?? ''}>${after ?? ''}`),
        logger: log.logger,
        watchSeconds: 1,
        ...options,
      });
      const running = informer.run(signal);
      await whenSynced([informer], signal);
      const holds = (...texts) =>
        waitFor(
          `the cache to hold ${texts.join()}`,
          () => informer.synced && [...informer.values()].sort().join() === texts.join(),
        );
      return { informer, changes, holds, running, log };
    }

    /** Waits until etcd has forgotten all that came before. */
    async function compaction() {
      const route = '/api/v1/namespaces?limit=1';
      const token = encodeURIComponent((await plane.request('GET', route)).metadata.continue);
      await plane.create(map('filler', crypto.randomUUID()));
      await waitFor('a compaction', () =>
        plane.request('GET', `${route}&continue=${token}`).then(
          () => false,
          (error) => error.status === 410,
        ),
      );
    }

    it('lists, then reports each change once, reduced', async () => {
      await plane.create(map('plain', 'a'));
      const { informer, changes, holds } = await follow('plain');
      expect(informer.get('default/plain-a')).toBe('a=1');
      await plane.create(map('plain', 'b'));
      await holds('a=1', 'b=1');
      await plane.patch(map('plain', 'a'), map('plain', 'a', '2'));
      await holds('a=2', 'b=1');
      await plane.delete(map('plain', 'b'));
      await holds('a=2');
      expect(changes).toEqual(['>a=1', '>b=1', 'a=1>a=2', 'b=1>']);
    });

    it('follows one ConfigMap, and keeps its last good version', async () => {
      await plane.createAll([map('one', 'a'), map('one', 'b')]);
      const reduce = ({ data }) => {
        if (data.text.endsWith('bad')) throw new InputError('a bad conf');
        return data.text;
      };
      const { informer, log } = await follow('one', {
        namespace: 'default',
        fieldSelector: 'metadata.name=one-a',
        reduce,
      });
      await plane.patch(map('one', 'a'), map('one', 'a', 'bad'));
      await waitFor('the warning', () => log.logged('a bad conf'));
      expect([...informer.values()]).toEqual(['a=1']);
    });

    it('does not swallow a bug in a handler', async () => {
      const { running } = await follow('bug', { onChange: (before) => before.length });
      await Promise.all([expect(running).rejects.toThrow(TypeError), plane.create(map('bug', 'a'))]);
    });

    it('notices a silent connection, and after a 410 reconciles all that it missed', async () => {
      await plane.createAll(['gone', 'kept', 'reused'].map((name) => map('silent', name)));
      const proxy = await startTcpProxy(plane.url);
      onTestFinished(proxy.close);
      const { informer, changes, holds, log } = await follow('silent', {}, proxy.url);
      proxy.silence();
      await plane.delete(map('silent', 'gone'));
      await plane.delete(map('silent', 'reused'));
      await plane.create(map('silent', 'reused', '2'));
      await Promise.all([compaction(), waitFor('the cache to count as stale', () => !informer.synced)]);
      proxy.mend();
      await holds('kept=1', 'reused=2');
      expect(changes.slice(3)).toEqual(['gone=1>', 'reused=1>', '>reused=2']);
      expect(log.logged('The watch has expired')).toBe(true);
    });

    it('goes on with a list whose token has expired, and gives no object twice', async () => {
      await plane.createAll(['a', 'b', 'c'].map((name) => map('paged', name)));
      const { client } = await open();
      const pages = [];
      for await (const page of listPages(client, CONFIG_MAPS, { labelSelector: 'suite=paged', pageSize: 2 })) {
        if (pages.push(page) === 1) await compaction();
      }
      expect(pages.flatMap((page) => page.items.map((item) => item.data.text))).toEqual(['a=1', 'b=1', 'c=1']);
      expect([pages[0].consistent, pages.at(-1).consistent]).toEqual([true, false]);
    });

    it('takes an optional CRD as empty until it is installed, in whichever version is served', async () => {
      const resource = {
        group: 'example.com',
        version: 'v1',
        earlierVersions: ['v1beta1'],
        plural: 'notes',
        namespaced: true,
      };
      const { informer, holds } = await follow('crd', { resource, optional: true });
      expect([...informer.values()]).toEqual([]);
      await plane.create(minimalCrd('example.com/v1beta1', 'Note'));
      await plane.create({ ...map('crd', 'a'), apiVersion: 'example.com/v1beta1', kind: 'Note' });
      await holds('a=1');
    });

    it('is not synced while the API server is down, and follows it again after a restart', async () => {
      const { client, signal } = await open();
      const cache = new ClusterCache(client, { kinds: { Node: {}, Namespace: {} }, logger: memoryLogger().logger });
      expect(cache.synced).toBe(false);
      void cache.run(signal);
      await whenSynced([cache], signal);
      expect(cache.get('Namespace', 'default')).toMatchObject({ kind: 'Namespace' });

      await plane.stopApiServer();
      await waitFor('the cache to count as stale', () => !cache.synced);
      await plane.restartApiServer();
      await plane.create({ apiVersion: 'v1', kind: 'Node', metadata: { name: 'later' } });
      await whenSynced([cache], signal);
      expect((await waitFor('the node', () => cache.get('Node', 'later'))).metadata).not.toHaveProperty(
        'managedFields',
      );
    });
  },
  // History that is gone within seconds, and no cache to serve it from.
  { apiServerFlags: ['--etcd-compaction-interval=1s', '--watch-cache=false'] },
);
