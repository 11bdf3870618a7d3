import { didYouMean } from '../../../base/suggest.ts';
import { struct } from '../../schema/collections.ts';
import { boolean, string } from '../../schema/scalars.ts';
import type { Infer } from '../../schema/schema.ts';
import { uint } from '../schema.ts';
import { argsType, type ArgsContext, type Report } from './args-type.ts';
import {
  BASIC_RESOURCES,
  checkThresholds,
  checkUtilization,
  METRIC_RESOURCE,
  thresholds,
  UTILIZATION,
  type Thresholds,
} from './utilization.ts';

const METRICS = 'metricsUtilization';
const metricsUtilization = struct({ metricsServer: boolean, source: string, prometheus: struct({ query: string }) });
type Metrics = Infer<typeof metricsUtilization>;

export const LOW_NODE_UTILIZATION = argsType({
  points: ['balance'],
  fields: {
    ...UTILIZATION,
    useDeviationThresholds: boolean,
    targetThresholds: thresholds,
    metricsUtilization,
    evictionLimits: struct({ node: uint }),
  },
  check(args, report, context) {
    const { thresholds: low = {}, targetThresholds: target = {} } = args;
    const metrics = metricsOf(args, context);
    checkUtilization(args, report, { isPrometheus: metrics?.source === 'Prometheus' });
    checkThresholds(target, 'targetThresholds', report);
    if (Object.keys(low).length > 0 && Object.keys(target).length > 0)
      checkPairs(low, target, args.useDeviationThresholds, report);
    if (args.evictionLimits?.node === 0) {
      report(
        'evicts-nothing',
        ['evictionLimits', 'node'],
        'a limit of 0 allows no eviction',
        'For no limit, remove it.',
      );
    }
    if (metrics) checkMetrics(metrics, report);
    if (metrics && context.isUsed) checkSource(metrics, Object.keys(low), report, context);
  },
  fill: ({ thresholds = {}, targetThresholds = {}, ...args }, context) => ({
    thresholds,
    targetThresholds,
    metricsUtilization: metricsOf(args, context),
  }),
});

/** In 0.32 a block without `metricsServer: true` is as good as none. */
function metricsOf(
  { metricsUtilization: metrics }: { metricsUtilization?: Metrics },
  { release }: ArgsContext,
): Metrics | undefined {
  return release.minor > 32 || metrics?.metricsServer ? metrics : undefined;
}

function checkPairs(low: Thresholds, target: Thresholds, areDeviations: boolean | undefined, report: Report): void {
  for (const [field, own, other, otherField] of [
    ['thresholds', low, target, 'targetThresholds'],
    ['targetThresholds', target, low, 'thresholds'],
  ] as const) {
    for (const name of Object.keys(own).filter((each) => !Object.hasOwn(other, each))) {
      report(
        'invalid-args',
        [field, name],
        `${name} is in ${field} but not in ${otherField}`,
        'Name the same resources in both.',
      );
    }
  }
  for (const [name, percentage] of areDeviations ? [] : Object.entries(low)) {
    if (!(percentage > target[name]!)) continue;
    const hint = 'Nodes under thresholds receive pods, and nodes over targetThresholds lose them: swap the two.';
    report(
      'invalid-args',
      ['thresholds', name],
      `the threshold for ${name}, ${percentage}, is above its target, ${target[name]}`,
      hint,
    );
  }
}

function checkMetrics({ source, metricsServer, prometheus }: Metrics, report: Report): void {
  if (source === 'KubernetesMetrics' && metricsServer) {
    report(
      'invalid-args',
      [METRICS, 'metricsServer'],
      'metricsServer cannot be set beside source: KubernetesMetrics',
      'Remove metricsServer, which source replaces.',
    );
  }
  if (source === 'KubernetesMetrics' && prometheus) {
    report(
      'invalid-args',
      [METRICS, 'prometheus'],
      'prometheus cannot be set beside source: KubernetesMetrics',
      'Remove it, or use source: Prometheus.',
    );
  }
  if (source === 'Prometheus' && !prometheus?.query) {
    report(
      'invalid-args',
      [METRICS, 'prometheus'],
      'source: Prometheus needs prometheus.query',
      'Give a query with a value from 0 to 1 for each node, named by the label instance.',
    );
  }
  if (metricsServer && source !== 'KubernetesMetrics' && (source || prometheus)) {
    report(
      'no-effect',
      [METRICS, source ? 'source' : 'prometheus'],
      'metricsServer: true overrides this',
      'Remove one of the two.',
    );
  }
}

/** These pass validation, and then fail when the plugin is built or in every cycle. */
function checkSource(
  metrics: Metrics,
  resources: readonly string[],
  report: Report,
  { sources, release }: ArgsContext,
): void {
  const source = metrics.metricsServer ? 'KubernetesMetrics' : (metrics.source ?? '');
  const at = [METRICS, metrics.metricsServer ? 'metricsServer' : 'source'];
  if (source !== 'KubernetesMetrics' && source !== 'Prometheus') {
    const message = `${source ? `"${source}" is not a source of metrics` : 'metricsUtilization has no source'}, so the strategy fails in every cycle`;
    const hint =
      didYouMean(source, ['KubernetesMetrics', 'Prometheus']) ??
      'Use KubernetesMetrics or Prometheus. To go by requests, remove metricsUtilization.';
    return report('metrics-source', at, message, hint);
  }
  if (!sources.has(source)) {
    report(
      'metrics-source',
      at,
      `the policy has no ${source} provider, so the strategy fails in every cycle`,
      release.minor > 32
        ? `Add "- source: ${source}" under metricsProviders.`
        : 'Set metricsCollector.enabled to true.',
    );
  }
  for (const name of resources) {
    if (metrics.source === 'Prometheus' && name !== METRIC_RESOURCE) {
      report(
        'metrics-source',
        ['thresholds', name],
        `with Prometheus, the only resource is ${METRIC_RESOURCE}`,
        `Use ${METRIC_RESOURCE} alone in thresholds and targetThresholds.`,
      );
    } else if (source === 'KubernetesMetrics' && !BASIC_RESOURCES.includes(name)) {
      report(
        'metrics-source',
        ['thresholds', name],
        `the metrics API does not measure ${name}, so the strategy fails in every cycle`,
        'Keep to cpu, memory and pods.',
      );
    }
  }
}
