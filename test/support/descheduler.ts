// Builders for descheduler policies, and the permissions that the daemon needs.

type Fields = Record<string, any>;

const BALANCE = /Utilization|Duplicates|TopologySpread/;

/** A profile that configures each plugin with its args, and enables the strategies in the order given. */
export function profile(plugins: Fields, name = 'main') {
  const strategies = Object.keys(plugins).filter((plugin) => plugin !== 'DefaultEvictor');
  return {
    name,
    pluginConfig: Object.entries(plugins).map(([plugin, args]) => ({ name: plugin, args })),
    plugins: {
      deschedule: { enabled: strategies.filter((plugin) => !BALANCE.test(plugin)) },
      balance: { enabled: strategies.filter((plugin) => BALANCE.test(plugin)) },
    },
  };
}

export function policy(plugins: Fields, settings: Fields = {}) {
  return { apiVersion: 'descheduler/v1alpha2', kind: 'DeschedulerPolicy', profiles: [profile(plugins)], ...settings };
}

const rule = (group: string, resources: string[], verbs: string[], resourceNames?: string[]) => ({
  apiGroups: [group],
  resources,
  verbs,
  resourceNames,
});
const WATCH = ['list', 'watch'];

/** The least that each use of `stowage run descheduler` needs, as docs/descheduler.md lists it. */
export const DESCHEDULER_RULES = {
  read: [rule('', ['nodes', 'pods'], WATCH), rule('policy', ['poddisruptionbudgets'], WATCH)],
  evict: [rule('', ['pods/eviction'], ['create']), rule('events.k8s.io', ['events'], ['create'])],
  lead: [
    rule('coordination.k8s.io', ['leases'], ['create']),
    rule('coordination.k8s.io', ['leases'], ['get', 'update', 'patch'], ['descheduler']),
  ],
  priorityClass: [rule('scheduling.k8s.io', ['priorityclasses'], ['list'])],
  metricsApi: [rule('metrics.k8s.io', ['nodes', 'pods'], ['list'])],
  prometheusToken: [rule('', ['secrets'], ['get'], ['prometheus-token'])],
  requireDestination: [
    rule(
      '',
      ['namespaces', 'services', 'replicationcontrollers', 'persistentvolumes', 'persistentvolumeclaims'],
      WATCH,
    ),
    rule('apps', ['replicasets', 'statefulsets'], WATCH),
    rule(
      'storage.k8s.io',
      ['storageclasses', 'csinodes', 'csidrivers', 'csistoragecapacities', 'volumeattachments'],
      WATCH,
    ),
  ],
};
