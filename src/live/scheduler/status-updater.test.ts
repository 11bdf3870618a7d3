import { expect, it } from 'vitest';
import { StatusUpdater } from './status-updater.ts';

it("repeats a preemptor's nomination until the pod shows it", () => {
  const written = [];
  let watched;
  const patch = (_, { status }) => Promise.resolve(written.push(status.nominatedNodeName));
  const context = {
    term: { signal: new AbortController().signal, client: { patch } },
    live: { watched: { get: () => watched } },
    events: { record() {} },
    spawn() {},
  };
  const updater = new StatusUpdater(context, () => false);
  const cycle = ({ decided, shown }) => {
    const metadata = { name: 'p', namespace: 'default', uid: 'uid' };
    watched = { kind: 'Pod', metadata, status: { nominatedNodeName: shown } };
    const pod = { ...metadata, key: 'default/p', nominatedNode: shown && { name: shown } };
    const nominatedNode = decided && { name: decided };
    const waiting = [{ pod, nominatedNode, reason: 'Unschedulable', message: '', isReported: true, cause: {} }];
    updater.report({ groups: [], queues: [], waiting }, new Set(), 0);
  };

  for (const each of [{ decided: 'a' }, {}, { shown: 'a' }, {}]) cycle(each);
  expect(written).toEqual(['a', 'a', 'a', undefined]);
});
