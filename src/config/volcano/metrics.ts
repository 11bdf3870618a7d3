// The conf's `metrics`, which say where the load of nodes comes from.
import { choiceHint } from '../../base/suggest.ts';
import type { ResolvedVolcano } from './resolved.ts';
import type { Context } from './rules.ts';

const METRICS_TYPES = ['prometheus', 'prometheus_adaptor', 'elasticsearch'] as const;

export type MetricsType = (typeof METRICS_TYPES)[number];

/** Undefined if vc-scheduler would collect nothing. */
export function metricsTypeOf({ metrics }: Pick<ResolvedVolcano, 'metrics'>): MetricsType | undefined {
  const type = METRICS_TYPES.find((each) => each === metrics['type']);
  return type === 'prometheus_adaptor' || metrics['address'] ? type : undefined;
}

export function checkMetrics(conf: ResolvedVolcano, { findings }: Context): void {
  const { type } = conf.metrics;
  if (!type || metricsTypeOf(conf)) return;
  const [problem, hint] = METRICS_TYPES.some((each) => each === type)
    ? [`metrics of the type ${type} have no address`, 'Give the URL of the server as "address".']
    : [`unknown type of metrics ${JSON.stringify(type)}`, choiceHint(type, METRICS_TYPES)];
  findings.add('no-effect', ['metrics', 'type'], `${problem}: vc-scheduler measures no node's load`, hint);
}
