import { describe, expect, it } from 'vitest';
import { extendedPod, policy } from '../../../test/support/extenders.ts';
import { pod, workload } from '../../../test/support/objects.ts';
import { parseDocuments } from '../../documents/parse.ts';
import { load } from './load.ts';
import { TAS } from './program.ts';

const found = (object: object) =>
  load(parseDocuments({ file: 'f', text: JSON.stringify(object) })[0]).findings.map(
    ({ severity, rule, path }) => `${severity} ${rule.slice(4)} ${path.replace('spec.strategies.', '')}`,
  );

describe('a TASPolicy', () => {
  it.each<[string, Record<string, string[]>, string[]]>([
    [
      'may use all four strategies',
      {
        dontschedule: ['allOf', 'x > 1', 'x < 2'],
        scheduleonmetric: ['x <'],
        deschedule: ['x = 1'],
        labeling: ['x > 1 a=b'],
      },
      [],
    ],
    ['has a misspelt strategy', { dontSchedule: ['x > 1'] }, ['warning unknown-strategy dontSchedule']],
    ['has a strategy without rules', { deschedule: [] }, ['warning no-effect deschedule']],
    [
      'ranks by Equals, and by a second rule',
      { scheduleonmetric: ['x =', 'y <'] },
      ['warning no-effect scheduleonmetric.rules[0].operator', 'warning no-effect scheduleonmetric.rules[1]'],
    ],
    [
      'has an allOf that cannot be met',
      { deschedule: ['allOf', 'x > 2', 'x < 2'] },
      ['warning never-holds deschedule.logicalOperator'],
    ],
    ['has labels outside labeling', { deschedule: ['x > 1 a=b'] }, ['warning no-effect deschedule.rules[0].labels']],
    ['has a label without a value', { labeling: ['x > 1 a'] }, ['warning invalid-label labeling.rules[0].labels[0]']],
    [
      'mixes operators on one label',
      { labeling: ['x > 1 a=x', 'y < 1 a=y'] },
      ['warning mixed-operators labeling.rules[1].labels[0]'],
    ],
    ['may mix operators that cannot both hold', { labeling: ['x > 9 a=high', 'x < 1 a=low'] }, []],
    [
      'names a metric with a slash',
      { deschedule: ['a/b > 1'] },
      ['error invalid-value deschedule.rules[0].metricname'],
    ],
  ])('%s', (_, strategies, expected) => {
    expect(found(policy('p', strategies))).toEqual(expected);
  });
});

it('claims a policy whose kind is misspelt, to say so', () => {
  const misspelt = { ...policy('p', {}), kind: 'TasPolicy' };
  expect([TAS.recognises(misspelt), found(misspelt)]).toEqual([true, ['error wrong-kind kind']]);
});

describe('a pod', () => {
  it('needs both the label and the resource', () => {
    expect(found(extendedPod('p', { tas: 'cool' }))).toEqual([]);
    expect(found(pod('p', { labels: { 'telemetry-policy': 'cool' } }))).toEqual([
      'warning label-without-resource metadata.labels.telemetry-policy',
    ]);
    expect(found(workload('Deployment', 'w', { requests: { 'telemetry/scheduling': 1 } }))).toEqual([
      'warning resource-without-label spec.template.spec.containers[0].resources.limits.telemetry/scheduling',
    ]);
  });
});
