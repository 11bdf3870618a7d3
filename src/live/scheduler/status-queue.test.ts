import { setImmediate } from 'node:timers/promises';
import { expect, it, onTestFinished } from 'vitest';
import { pod } from '../../../test/support/objects.ts';
import { StatusQueue } from './status-queue.ts';

it.each([
  ['no binds wait', false, ['urgent-1', 'urgent-2', 'idle-1', 'idle-2', 'idle-3']],
  ['binds wait', true, ['urgent-1', 'urgent-2', 'idle-1']],
])(
  'writes the urgent statuses first, and lets the rest trail only behind binds: %s',
  async (_, areBindsWaiting, expected) => {
    const [sent, stop] = [[], new AbortController()];
    onTestFinished(() => stop.abort());
    const client = { patch: async (path) => sent.push(path.split('/').at(-2)) };
    const queue = new StatusQueue({ term: { client, signal: stop.signal }, spawn() {} }, () => areBindsWaiting);
    const writeOf = (name) => ({
      watched: pod(name),
      dedupKey: '',
      status: () => ({}),
      isUrgent: name.startsWith('urgent'),
    });
    queue.replace(['idle-1', 'urgent-1', 'idle-2', 'urgent-2', 'idle-3'].map(writeOf));
    await setImmediate();
    expect(sent).toEqual(expected);
  },
);
