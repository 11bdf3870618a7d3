import { Resolver } from 'node:dns/promises';
import { isIP } from 'node:net';
import { connectionFailureReason, httpRequest } from '../../base/http/request.ts';
import type { TlsConfig } from '../../base/http/tls.ts';
import type { Value } from '../../documents/document.ts';
import type { Finding } from '../../documents/finding.ts';
import { Findings } from '../../documents/findings.ts';
import { parseDocuments } from '../../documents/parse.ts';
import { textAt, valueAt } from '../../documents/values.ts';
import { readText, type HostView } from '../files.ts';
import { hostPathOf } from '../static-pod.ts';
import { HOST_RULES } from './checks/rules.ts';
import { extendersOf, needsClusterDns } from './extenders.ts';
import type { SchedulerPod } from './scheduler.ts';

const KUBELET_CONFIG = '/var/lib/kubelet/config.yaml';
const TIMEOUT_MS = 5000;

/** Calls each extender as the scheduler would, with its certificates. Any HTTP response proves the handshake. */
export async function probeExtenders(
  view: HostView,
  scheduler: SchedulerPod,
  extenders = extendersOf(scheduler.config?.document?.value),
): Promise<Finding[]> {
  const document = scheduler.config?.document;
  if (document === undefined) return [];
  const findings = new Findings(document, HOST_RULES);
  for (const extender of extenders) {
    const { at, url, serverName } = extender;
    if (url === undefined) continue;
    const entry = valueAt(document.value, at);
    try {
      const address = needsClusterDns(extender) ? await resolveInCluster(view, url.hostname) : undefined;
      const tls = tlsConfigOf(view, scheduler, entry, serverName);
      await httpRequest(url, { tls, address, timeoutMs: TIMEOUT_MS, maxBodyBytes: 0 });
      const verified = url.protocol === 'https:' && !tls.insecure ? ', and its certificate was verified' : '';
      findings.add(
        'probe-passed',
        [...at, 'urlPrefix'],
        `the extender at ${url.host} answered${verified}`,
        'Nothing to do.',
      );
    } catch (error) {
      const reason = connectionFailureReason(error);
      const effect =
        valueAt(entry, ['ignorable']) === true ? 'It is ignorable, so pods are silently placed without it. ' : '';
      const hint = `${effect}See that it is running, and that each side trusts the other's CA and name.`;
      findings.add('probe-failed', [...at, 'urlPrefix'], `calling the extender at ${url.host} failed: ${reason}`, hint);
    }
  }
  return findings.list;
}

function tlsConfigOf(view: HostView, scheduler: SchedulerPod, entry: Value | undefined, serverName: string): TlsConfig {
  const pem = (kind: string): string | undefined => {
    const [data, file] = ['Data', 'File'].map((form) => textAt(entry, ['tlsConfig', kind + form]));
    const hostPath = hostPathOf(scheduler, file);
    if (data) return Buffer.from(data, 'base64').toString();
    return hostPath ? view.read(hostPath)?.bytes.toString() : undefined;
  };
  const [ca, cert, key] = [pem('ca'), pem('cert'), pem('key')];
  // kube-scheduler does not verify an extender that has enableHTTPS and no CA.
  const insecure =
    valueAt(entry, ['tlsConfig', 'insecure']) === true || (valueAt(entry, ['enableHTTPS']) === true && !ca);
  return { ca, cert, key, serverName, insecure };
}

/** Asks the name server that the kubelet gives its pods; undefined when the host does not say which that is. */
async function resolveInCluster(view: HostView, name: string): Promise<string | undefined> {
  const source = readText(view, KUBELET_CONFIG);
  const kubelet = source && parseDocuments(source)[0].value;
  const server = textAt(kubelet, ['clusterDNS', 0]);
  if (!server) return undefined;
  const domain = textAt(kubelet, ['clusterDomain']) || 'cluster.local';
  const resolver = new Resolver({ timeout: 2000, tries: 2 });
  resolver.setServers([server]);
  const full = name.replace(/^([^.]+\.[^.]+)(\.svc)?$/, `$1.svc.${domain}`);
  return (await (isIP(server) === 6 ? resolver.resolve6(full) : resolver.resolve4(full)))[0];
}
