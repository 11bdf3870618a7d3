import { describe, expect, it } from 'vitest';
import { metric, policy } from '../../../../test/support/extenders.ts';
import { labelChanges, wantedLabels } from './node-labels.ts';
import { rankNodes, rulesAgainst, telemetryOf } from './strategies.ts';

const PREFIX = 'telemetry.aware.scheduling.p/';

describe('dontschedule', () => {
  const telemetry = telemetryOf([
    ...metric('x', { a: '999m', b: 1, c: '1001m', d: -2 }),
    ...metric('y', { a: 5, c: 5 }),
  ]);

  it.each([
    ['LessThan is strict and exact', ['x < 1'], 'ad'],
    ['GreaterThan is strict and exact', ['x > 1'], 'c'],
    ['Equals compares amounts', ['x = 1'], 'b'],
    ['one rule is enough by default', ['x = 1', 'y > 0'], 'abc'],
    ['allOf needs every rule on one node', ['allOf', 'x < 1', 'y > 0'], 'a'],
    ['a missing metric never holds', ['z < 100'], ''],
    ['allOf with no rules is never met', ['allOf'], ''],
  ])('%s', (_, rules, violating) => {
    const subject = policy('p', { dontschedule: rules });
    expect(['a', 'b', 'c', 'd', 'e'].filter((node) => rulesAgainst(subject, telemetry, node).length).join('')).toBe(
      violating,
    );
  });
});

describe('scheduleonmetric', () => {
  const rank = (rules: string[], values: Record<string, number>, nodes = Object.keys(values)) =>
    Object.fromEntries(rankNodes(policy('p', { scheduleonmetric: rules }), telemetryOf(metric('x', values)), nodes));

  it('ranks by the first rule alone', () => {
    expect(rank(['x <', 'x >'], { a: 30, b: 70, c: 50 })).toEqual({ a: 10, c: 9, b: 8 });
    expect(rank(['x >'], { a: 30, b: 70, c: 50 })).toEqual({ b: 10, c: 9, a: 8 });
  });

  it('ranks only the nodes on offer that have the metric', () => {
    expect(rank(['x <'], { a: 1, b: 2 }, ['b', 'c'])).toEqual({ b: 10 });
  });

  it('scores equal values alike', () => {
    expect(rank(['x <'], { a: 1, b: 1, c: 2 })).toEqual({ a: 10, b: 10, c: 8 });
  });

  it('never goes below 0', () => {
    const values = Object.fromEntries(Array.from({ length: 13 }, (_, i) => [`n${i}`, i]));
    expect(Object.values(rank(['x <'], values))).toEqual([10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0, 0, 0]);
  });
});

describe('node labels', () => {
  const telemetry = telemetryOf([...metric('x', { a: 10 }), ...metric('y', { a: 20 }), ...metric('z', { a: 20 })]);
  const labels = (...policies: any[]) => Object.fromEntries(wantedLabels(policies, telemetry, 'a'));

  it.each([
    ['each rule that holds sets its labels', ['x > 1 a=1 b=2', 'y < 1 c=3'], { a: '1', b: '2' }],
    ['the largest metric wins under GreaterThan', ['x > 1 hot=x', 'y > 1 hot=y'], { hot: 'y' }],
    ['the smallest wins under LessThan', ['y < 99 cold=y', 'x < 99 cold=x'], { cold: 'x' }],
    ['the earlier rule wins a tie', ['z > 1 hot=z', 'y > 1 hot=y'], { hot: 'z' }],
    ['mixed operators set nothing', ['x > 1 other=1', 'x > 1 l=x', 'y < 99 l=y'], {}],
    ['allOf sets nothing unless all hold', ['allOf', 'x > 1 a=1', 'y < 1 b=1'], {}],
    ['a label that is not valid costs only itself', ['x > 1 bare a=b=c ok=1'], { ok: '1' }],
  ])('%s', (_, labeling, expected) => {
    const prefixed = Object.entries(expected).map(([name, value]) => [PREFIX + name, value]);
    expect(labels(policy('p', { labeling }))).toEqual(Object.fromEntries(prefixed));
  });

  it('marks a node that violates any policy of a name', () => {
    const [met, violated] = [policy('p', { deschedule: ['x > 99'] }), policy('p', { deschedule: ['x > 1'] }, 'other')];
    expect(labels(violated, met)).toEqual({ p: 'violating' });
    expect(labels(met)).toEqual({});
  });

  it("never touches a label that only shares a policy's name", () => {
    const current = { gpu: 'true', zone: 'a', old: 'violating', theirs: 'violating' };
    const changes = labelChanges(current, new Map([['gpu', 'violating']]), (name) => name !== 'theirs');
    expect([...changes]).toEqual([['old', null]]);
  });
});
