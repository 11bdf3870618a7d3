import { ownValue } from '../../base/collections.ts';
import { isMapping } from '../../documents/document.ts';
import type { LeftOutObject } from '../../simulation/gaps/inputs.ts';

/** What is often applied beside a workload, and neither makes pods nor decides on them. By API group, then kind. */
const HARMLESS: Readonly<Record<string, RegExp>> = {
  '': /^(ConfigMap|Secret|ServiceAccount|Endpoints)$/,
  'apiextensions.k8s.io': /./,
  'apiregistration.k8s.io': /./,
  'cert-manager.io': /./,
  'discovery.k8s.io': /./,
  'external-secrets.io': /./,
  'flowcontrol.apiserver.k8s.io': /./,
  'bitnami.com': /^SealedSecret$/,
  'gateway.networking.k8s.io': /Route$|^ReferenceGrant$/,
  'monitoring.coreos.com': /^(ServiceMonitor|PodMonitor|PrometheusRule|Probe|ScrapeConfig|AlertmanagerConfig)$/,
  'networking.istio.io': /./,
  'networking.k8s.io': /./,
  'rbac.authorization.k8s.io': /./,
};

/** For an added object whose kind is not read. Any kind that is not known to be harmless may make pods. */
export function leftOutOf(kind: string, raw: Readonly<Record<string, unknown>>, fallback = 'default'): LeftOutObject[] {
  const group = String(raw.apiVersion).split('/').slice(0, -1).join();
  if (ownValue(HARMLESS, group)?.test(kind)) return [];
  const { name, generateName, namespace = fallback } = fieldsOf(raw.metadata);
  return [{ kind, key: `${String(namespace)}/${String(name ?? generateName ?? '')}` }];
}

/** A ColocationConfiguration tunes the memory cgroups of pods that run. It is Volcano's, so to add only one is no mistake. */
export function hasNoEffect({ apiVersion, kind }: Readonly<Record<string, unknown>>): boolean {
  return kind === 'ColocationConfiguration' && String(apiVersion).startsWith('config.volcano.sh/');
}

function fieldsOf(value: unknown): Readonly<Record<string, string | number | undefined>> {
  return isMapping(value) ? (value as Record<string, string | number>) : {};
}
