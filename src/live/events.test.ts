import { expect, it } from 'vitest';
import { memoryLogger } from '../../test/support/logs.ts';
import { EventRecorder } from './events.ts';

const podNamed = (name) => ({ apiVersion: 'v1', kind: 'Pod', metadata: { name, uid: name } });

it('lets events gather, and writes them when it closes', async () => {
  const written = [];
  const client = { post: async (_, event) => written.push(event.involvedObject.name) };
  const recorder = new EventRecorder(client, { component: 'test', logger: memoryLogger().logger, gatherMs: 3_600_000 });
  for (const name of ['a', 'b']) recorder.record(podNamed(name), { type: 'Normal', reason: 'Evicted', message: '' });
  await new Promise(setImmediate);
  expect(written).toEqual([]);
  await recorder.close();
  expect(written.sort()).toEqual(['a', 'b']);
});

it('forgets what it said of objects that are gone, and only of those', async () => {
  const written = [];
  const client = { post: async (_, event) => (written.push(event.involvedObject.name), event) };
  const objects = { get: (_, key) => (key === 'living' ? podNamed(key) : undefined) };
  const recorder = new EventRecorder(client, { component: 'test', logger: memoryLogger().logger, objects });
  const others = Array.from({ length: 100 }, (_, i) => `other-${i}`);
  for (const name of ['living', 'gone', ...others, 'living', 'gone']) {
    recorder.record(podNamed(name), { type: 'Warning', reason: 'FailedScheduling', message: 'no room' });
    await recorder.flush();
  }
  expect(written).toEqual(['living', 'gone', ...others, 'gone']);
});
