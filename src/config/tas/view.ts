import { objectKey } from '../../kube/objects/meta.ts';
import type { TasPolicy, TasRule } from '../../kube/objects/telemetry.ts';

/** A policy for comparing and for reading: the same whether or not its defaults are written out. */
export function tasPolicyView({ metadata, spec }: TasPolicy): object {
  const inWords = ({ metricname, operator, target = 0, labels = [] }: TasRule): string =>
    [metricname, operator, target, ...labels].join(' ');
  const strategies = Object.entries(spec.strategies).map(
    ([name, { logicalOperator, rules }]) =>
      [name, rules.map(inWords).join(logicalOperator === 'allOf' ? ' and ' : ' or ')] as const,
  );
  return { [objectKey(metadata)]: Object.fromEntries(strategies) };
}
