import { describe, expect, it } from 'vitest';
import { metric, policy } from '../../../../test/support/extenders.ts';
import { InputError } from '../../../base/errors.ts';
import { telemetryOf } from '../../../engine/extenders/tas/strategies.ts';
import { MetricCache } from './metric-cache.ts';
import { OWNED_ANNOTATION, patchFor } from './node-patch.ts';

describe('the metric cache', () => {
  function setUp(values: any[] | Error) {
    const state = { values, now: 1_000_000, readings: 0 };
    const cache = new MetricCache({
      read: async () => (state.readings++, state.values instanceof Error ? Promise.reject(state.values) : state.values),
      onTrouble() {},
      now: () => state.now,
      maxAgeMs: 1000,
    });
    return { state, cache, nodes: async () => [...((await cache.current(['x'])).get('x')?.keys() ?? [])] };
  }

  it.each([
    ['fail', new InputError('down')],
    ['are empty', []],
  ])('keeps values while readings %s, until they are too old', async (_, later) => {
    const { state, cache, nodes } = setUp(metric('x', { a: 1 }));
    await nodes();
    Object.assign(state, { values: later, now: state.now + 1000 });
    await cache.refresh(new Set(['x']));
    expect(await nodes()).toEqual(['a']);
    state.now++;
    expect(await nodes()).toEqual([]);
  });

  it('drops a value whose own timestamp is too old', async () => {
    const [a, b] = metric('x', { a: 1, b: 1 });
    expect(await setUp([{ ...a, timestamp: new Date(0).toISOString() }, b]).nodes()).toEqual(['b']);
  });

  it('makes calls wait for one first reading only, even if it fails', async () => {
    const { state, nodes } = setUp(new InputError('down'));
    await Promise.all([nodes(), nodes()]);
    await nodes();
    expect(state.readings).toBe(1);
  });
});

describe("a node's patch", () => {
  const telemetry = telemetryOf(metric('x', { a: 9 }));
  const hot = policy('hot', { deschedule: ['x > 1'] });

  it('is made once, and records the label as ours', () => {
    expect(patchFor({ name: 'a', labels: {}, owned: '' }, [hot], telemetry)).toEqual({
      labels: { hot: 'violating' },
      annotations: { [OWNED_ANNOTATION]: 'hot' },
    });
    expect(patchFor({ name: 'a', labels: { hot: 'violating' }, owned: 'hot' }, [hot], telemetry)).toBeUndefined();
  });

  it("removes the labels of a policy that went while TAS was down, and no one else's", () => {
    const labels = { hot: 'violating', theirs: 'violating', 'telemetry.aware.scheduling.hot/l': 'x' };
    expect(patchFor({ name: 'a', labels, owned: 'hot' }, [], telemetry)).toEqual({
      labels: { hot: null, 'telemetry.aware.scheduling.hot/l': null },
      annotations: { [OWNED_ANNOTATION]: null },
    });
  });
});
