import { didYouMean } from '../../base/suggest.ts';
import type { Path } from '../../documents/document.ts';
import { HARMLESS } from '../../documents/findings.ts';
import { parseSelector } from '../../kube/selector-syntax.ts';
import { SELECTOR_HINT } from './args/scope.ts';
import { goUrlFault } from './go-url.ts';
import type { MetricsSource, PrometheusProvider } from './resolved.ts';
import type { Context } from './rules.ts';
import type { Settings } from './schema.ts';

const SOURCES: readonly string[] = ['KubernetesMetrics', 'Prometheus'] satisfies MetricsSource[];
const LIMITS = ['maxNoOfPodsToEvictPerNode', 'maxNoOfPodsToEvictPerNamespace', 'maxNoOfPodsToEvictTotal'] as const;

export function checkSettings(settings: Settings, { findings }: Context): void {
  const { nodeSelector = '', gracePeriodSeconds = 0 } = settings;
  if (!parseSelector(nodeSelector)) {
    findings.add('invalid-selector', ['nodeSelector'], `"${nodeSelector}" is not a selector`, SELECTOR_HINT);
  }
  for (const limit of LIMITS.filter((name) => settings[name] === 0)) {
    findings.add('evicts-nothing', [limit], `${limit} is 0, which allows no eviction`, 'For no limit, remove it.');
  }
  if (gracePeriodSeconds < 0) {
    const message = 'the API server takes a negative grace period as 1 second';
    findings.add('odd-value', ['gracePeriodSeconds'], message, "For each pod's own grace period, remove it.");
  }
}

export function providedSources({ metricsProviders = [], metricsCollector }: Settings): Set<string> {
  const sources = metricsProviders.map(({ source = '' }) => source);
  return new Set(metricsCollector?.enabled ? [...sources, 'KubernetesMetrics'] : sources);
}

/** `used` holds the sources that an enabled strategy reads. */
export function checkProviders(settings: Settings, used: ReadonlySet<string | undefined>, context: Context): void {
  const { findings } = context;
  const seen = new Set<string>();
  for (const [index, { source = '', prometheus }] of (settings.metricsProviders ?? []).entries()) {
    const path = ['metricsProviders', index];
    const at = [...path, 'source'];
    if (seen.has(source)) {
      findings.add('metrics-provider', at, `the provider "${source}" is already configured`, 'Keep one entry.');
      continue;
    }
    seen.add(source);
    if (!SOURCES.includes(source)) {
      const hint = didYouMean(source, SOURCES) ?? `Use ${SOURCES.join(' or ')}.`;
      findings.add('no-effect', at, `"${source}" is not a source of metrics, so this provider is ignored`, hint);
    } else if (!used.has(source)) {
      const hint = `Set metricsUtilization.source to ${source} in LowNodeUtilization's args, or remove the provider.`;
      findings.add('no-effect', at, `no enabled strategy reads metrics from ${source}`, hint, HARMLESS);
    }
    if (source === 'Prometheus') checkPrometheus(prometheus, [...path, 'prometheus'], context);
    else if (prometheus) {
      findings.add(
        'no-effect',
        [...path, 'prometheus'],
        'prometheus is read only when source is Prometheus',
        'Remove it.',
        HARMLESS,
      );
    }
  }

  if (!settings.metricsCollector?.enabled) return;
  const path = ['metricsCollector', 'enabled'];
  if (seen.has('KubernetesMetrics')) {
    const message = 'metricsCollector cannot be enabled beside a KubernetesMetrics provider';
    findings.add('metrics-provider', path, message, 'Remove metricsCollector, which the provider replaces.');
  } else if (!used.has('KubernetesMetrics')) {
    const hint = "Set metricsUtilization in LowNodeUtilization's args, or remove metricsCollector.";
    findings.add('no-effect', path, 'no enabled strategy reads the collected metrics', hint, HARMLESS);
  }
}

function checkPrometheus(
  prometheus: PrometheusProvider | undefined,
  path: Path,
  { findings, behaviours }: Context,
): void {
  const urlHint = 'Give prometheus.url, such as https://prometheus.monitoring.svc:9090.';
  const { url, authToken } = prometheus ?? {};
  const fault = url ? goUrlFault(url) : undefined;
  // The URL is not quoted: it may hold a password.
  if (!url) findings.add('metrics-provider', [...path, 'url'], 'the Prometheus provider has no url', urlHint);
  else if (fault) findings.add('metrics-provider', [...path, 'url'], `the url cannot be parsed: ${fault}`, urlHint);
  else if (behaviours.prometheusNeedsHttps && !/^https:/i.test(url))
    findings.add('metrics-provider', [...path, 'url'], 'descheduler 0.33 takes only an https url', urlHint);
  else if (!/^https?:\/\/./i.test(url)) {
    findings.add(
      'odd-value',
      [...path, 'url'],
      'the url is neither http nor https, so every query fails',
      urlHint,
      HARMLESS,
    );
  }
  if (authToken && !(authToken.secretReference?.namespace && authToken.secretReference.name)) {
    findings.add(
      'metrics-provider',
      [...path, 'authToken', 'secretReference'],
      'authToken needs a secretReference with both namespace and name',
      'Name the Secret whose key prometheusAuthToken holds the token.',
    );
  }
}
