import type { Path, Value } from '../../documents/document.ts';
import { listAt, textAt, valueAt } from '../../documents/values.ts';

/** What the host needs to know of an extender. It can be read from a config that has errors elsewhere. */
export interface Extender {
  at: Path;
  url: URL | undefined;
  /** The name that its certificate must have. */
  serverName: string;
  resources: string[];
  /** Its failure fails the pod's scheduling. */
  isMandatory: boolean;
  /** Paths in the container; empty when not given, or outranked by the data itself. */
  certFile: string;
  keyFile: string;
  caFile: string;
}

export function extendersOf(config: Value | undefined): Extender[] {
  return listAt(config, ['extenders']).map((entry, index) => {
    const prefix = textAt(entry, ['urlPrefix']);
    const url = URL.canParse(prefix) ? new URL(prefix) : undefined;
    const file = (kind: string): string =>
      textAt(entry, ['tlsConfig', `${kind}Data`]) ? '' : textAt(entry, ['tlsConfig', `${kind}File`]);
    const decides = Boolean(textAt(entry, ['filterVerb']) || textAt(entry, ['bindVerb']));
    return {
      at: ['extenders', index],
      url,
      serverName: textAt(entry, ['tlsConfig', 'serverName']) || (url?.hostname ?? '').replace(/^\[|\]$/g, ''),
      resources: listAt(entry, ['managedResources']).map((resource) => textAt(resource, ['name'])),
      isMandatory: decides && valueAt(entry, ['ignorable']) !== true,
      certFile: file('cert'),
      keyFile: file('key'),
      caFile: file('ca'),
    };
  });
}

export function tlsFilesOf({ certFile, keyFile, caFile }: Extender): string[] {
  return [certFile, keyFile, caFile].filter(Boolean);
}

/** Whether the URL names a Service, which only the cluster's DNS can resolve. */
export function needsClusterDns({ url }: Extender): boolean {
  return /\.svc(\.|$)|\.cluster\.local\.?$|^[^.]+\.(kube-system|default)$/.test(url?.hostname ?? '');
}
