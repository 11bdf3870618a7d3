// All that a `check` without workloads loads of their rules.

const kindIn = (...kinds: string[]): RegExp => new RegExp(`\\bkind["']?\\s*:\\s*["']?(${kinds.join('|')})(List)?\\b`);

/** As manifests write them. */
export const JUDGED_KINDS = [
  'Pod',
  'Deployment',
  'StatefulSet',
  'DaemonSet',
  'ReplicaSet',
  'ReplicationController',
  'Job',
  'CronJob',
  'PodDisruptionBudget',
  'Queue',
  'ResourceQuota',
  'LimitRange',
  'PersistentVolumeClaim',
];

/** Found in the text of any file with an object that the rules judge. */
export const JUDGED = kindIn(...JUDGED_KINDS);

/** Found in the text of any other file that they read. A kustomization need not say its kind. */
export const CONSULTED = new RegExp(
  `${kindIn('Node', 'StorageClass', 'PersistentVolume', '(Cluster)?Role(Binding)?', 'ServiceAccount', 'Kustomization').source}|scaleTargetRef|^(resources|bases):`,
  'm',
);
