// Timing binds, and the bare client. Both speak HTTP/2, as schedulers do.
import { once } from 'node:events';
import { connect, type ClientHttp2Session } from 'node:http2';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Child } from '../../test/support/child.ts';
import { inParallel, type Stage } from './stage.ts';

const LIMIT_MS = 200_000;

function open(stage: Stage, session: ClientHttp2Session, method: string, path: string) {
  const headers = { authorization: `Bearer ${stage.token}`, 'content-type': 'application/json' };
  return session.request({ ':method': method, ':path': path, ...headers });
}

/** From the call of `start`, so a scheduler's start-up counts, to the last bind that a watch shows. */
export async function timeBinds(stage: Stage, pods: number, start: () => Child | Promise<void>) {
  let { resourceVersion } = (await stage.request('GET', '/api/v1/pods?limit=1')).metadata;
  const session = connect(stage.url, { ca: stage.ca });
  const bound = new Set<string>();
  const started = performance.now();
  let [first, last] = [Infinity, started];
  const watch = async () => {
    // A busy API server drops a watcher that falls behind.
    while (!session.destroyed) {
      const input = open(stage, session, 'GET', `/api/v1/pods?watch=1&resourceVersion=${resourceVersion}`);
      for await (const line of createInterface({ input })) {
        const { type, object } = JSON.parse(line);
        if (type === 'ERROR') throw new Error(`the watch failed: ${object.message}`);
        ({ resourceVersion } = object.metadata);
        if (!object.spec.nodeName || bound.has(object.metadata.uid)) continue;
        bound.add(object.metadata.uid);
        last = performance.now();
        first = Math.min(first, last);
      }
    }
  };
  const run = async () => {
    const child = await start();
    while (bound.size < pods && performance.now() - started < LIMIT_MS && !session.destroyed) {
      if (child?.running === false) throw new Error(`the scheduler exited:\n${child.output.slice(-4000)}`);
      await sleep(50);
    }
  };
  await Promise.race([watch(), run()]).finally(() => session.destroy());
  const perSecond = bound.size && (bound.size * 1000) / (last - started);
  return { bound: bound.size, perSecond, firstMs: first - started };
}

/** Binds the pods round robin, deciding nothing: the most that this API server allows. */
export async function bindBare(stage: Stage, objects: any[]) {
  const [nodes, pods] = ['Node', 'Pod'].map((wanted) => objects.filter(({ kind }) => kind === wanted));
  const session = connect(stage.url, { ca: stage.ca });
  await inParallel(pods!, async ({ metadata: { namespace, name } }, index) => {
    const target = { kind: 'Node', name: nodes![index % nodes!.length].metadata.name };
    const stream = open(stage, session, 'POST', `/api/v1/namespaces/${namespace}/pods/${name}/binding`);
    stream.end(JSON.stringify({ apiVersion: 'v1', kind: 'Binding', metadata: { name }, target })).resume();
    const [[{ ':status': status }]] = await Promise.all([once(stream, 'response'), once(stream, 'close')]);
    if (status !== 201) throw new Error(`the binding of ${name} was answered with ${status}`);
  }).finally(() => session.destroy());
}
