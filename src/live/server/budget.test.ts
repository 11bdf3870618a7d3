import { setImmediate } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { RequestBudget } from './budget.ts';

const MIB = 2 ** 20;
const stateOf = (work: Promise<void>) =>
  Promise.race([work.then(() => 'done'), setImmediate('waiting')]).catch(() => 'gone');

function shares(count: number) {
  const budget = new RequestBudget();
  return Array.from({ length: count }, () => {
    const client = new AbortController();
    return { ...budget.share(client.signal), leave: () => client.abort() };
  });
}

it('lets one body past the shared bytes, and the next when that is done', async () => {
  const [first, second, small] = shares(3);
  await first!.grow(200 * MIB);
  const waiting = second!.grow(200 * MIB);
  expect([await stateOf(waiting), await stateOf(small!.grow(60 * MIB))]).toEqual(['waiting', 'done']);
  first!.release();
  expect(await stateOf(waiting)).toBe('done');
});

it('gives four turns at once, and passes over a client that has gone', async () => {
  const all = shares(6);
  const turns = all.map((share) => share.takeTurn());
  expect(await Promise.all(turns.map(stateOf))).toEqual(['done', 'done', 'done', 'done', 'waiting', 'waiting']);
  all[4]!.leave();
  expect(await stateOf(turns[4]!)).toBe('gone');
  all[4]!.release();
  expect(await stateOf(turns[5]!)).toBe('waiting');
  all[0]!.release();
  expect(await stateOf(turns[5]!)).toBe('done');
});
