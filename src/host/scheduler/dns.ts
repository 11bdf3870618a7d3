import type { StaticPod } from '../static-pod.ts';
import { extendersOf, needsClusterDns } from './extenders.ts';
import type { SchedulerEdit } from './edit-context.ts';

const DNS_POLICY = ['spec', 'dnsPolicy'];
const CLUSTER_FIRST = 'ClusterFirstWithHostNet';

/** `None` counts, since its author lists the name servers. */
export function hasClusterDns({ pod: { spec } }: StaticPod): boolean {
  const policy = spec.dnsPolicy ?? 'ClusterFirst';
  return policy === CLUSTER_FIRST || policy === 'None' || (policy === 'ClusterFirst' && !spec.hostNetwork);
}

/** Gives the pod cluster DNS while an extender's URL needs it, and its old policy back afterwards. */
export function setDnsPolicy({ manifest, config, managedFields, notes }: SchedulerEdit): void {
  const needy = extendersOf(config.get()).find(needsClusterDns);
  const { dnsPolicy } = manifest.staticPod.pod.spec;
  if (needy && !hasClusterDns(manifest.staticPod)) {
    managedFields.set('dnsPolicy', dnsPolicy ?? '');
    manifest.editor.set(DNS_POLICY, CLUSTER_FIRST);
    notes.push({
      rule: 'cluster-dns',
      message: `${needy.url?.hostname} needs dnsPolicy ${CLUSTER_FIRST}, so the scheduler will resolve every name through the cluster's DNS`,
      hint: "If its kubeconfig names the API server by a host name, a DNS outage then stops scheduling. A URL with the Service's IP address avoids this.",
    });
  } else if (!needy && managedFields.has('dnsPolicy')) {
    const old = managedFields.get('dnsPolicy');
    managedFields.delete('dnsPolicy');
    if (dnsPolicy !== CLUSTER_FIRST) return;
    if (old) manifest.editor.set(DNS_POLICY, old);
    else manifest.editor.remove(DNS_POLICY);
  }
}
