// The fields of Volcano's kinds, by its CRDs of 1.12 to 1.16. kubectl refuses any other.
import { ownValue } from '../base/collections.ts';

/** The keys of a mapping, or of each in a list. What is under a key with `true` is not looked at. */
export interface Schema {
  readonly [key: string]: Schema | true;
}

const fields = (plain: string, nested: Schema = {}): Schema => ({
  ...Object.fromEntries(plain.split(/\s+/).map((key) => [key, true] as const)),
  ...nested,
});

const metadata = fields(`name generateName namespace labels annotations finalizers ownerReferences uid resourceVersion
  generation creationTimestamp deletionTimestamp deletionGracePeriodSeconds managedFields selfLink`);
const labelSelector = fields('matchLabels', { matchExpressions: fields('key operator values') });
const resources = fields('requests limits claims');
const container = fields(
  `args command env envFrom image imagePullPolicy lifecycle livenessProbe name ports readinessProbe resizePolicy
  restartPolicy restartPolicyRules securityContext startupProbe stdin stdinOnce terminationMessagePath
  terminationMessagePolicy tty volumeDevices volumeMounts workingDir`,
  { resources },
);
const podSpec = fields(
  `activeDeadlineSeconds automountServiceAccountToken dnsConfig dnsPolicy enableServiceLinks ephemeralContainers
  hostAliases hostIPC hostNetwork hostPID hostUsers hostname hostnameOverride imagePullSecrets nodeName nodeSelector os
  overhead preemptionPolicy priority priorityClassName readinessGates resourceClaims restartPolicy runtimeClassName
  schedulerName schedulingGates schedulingGroup securityContext serviceAccount serviceAccountName setHostnameAsFQDN
  shareProcessNamespace subdomain terminationGracePeriodSeconds topologySpreadConstraints volumes workloadRef`,
  {
    containers: container,
    initContainers: container,
    resources,
    affinity: fields('nodeAffinity podAffinity podAntiAffinity'),
    tolerations: fields('key operator value effect tolerationSeconds'),
  },
);

const networkTopology = fields('mode highestTierAllowed highestTierName');
const policies = fields('action event events exitCode timeout');
const job = fields(
  'maxRetry minAvailable minSuccess plugins priorityClassName queue runningEstimate schedulerName ttlSecondsAfterFinished',
  {
    networkTopology,
    policies,
    volumes: fields('mountPath volumeClaim volumeClaimName'),
    tasks: fields('maxRetry minAvailable name replicas topologyPolicy', {
      policies,
      dependsOn: fields('iteration name'),
      partitionPolicy: fields('minPartitions partitionSize totalPartitions', { networkTopology }),
      template: { metadata, spec: podSpec },
    }),
  },
);
const nodeGroups = fields(
  'preferredDuringSchedulingIgnoredDuringExecution requiredDuringSchedulingIgnoredDuringExecution',
);

const SPECS: Readonly<Record<string, Schema>> = {
  'batch.volcano.sh Job': job,
  'batch.volcano.sh CronJob': fields(
    'concurrencyPolicy failedJobsHistoryLimit schedule startingDeadlineSeconds successfulJobsHistoryLimit suspend timeZone',
    { jobTemplate: { metadata, spec: job } },
  ),
  'flow.volcano.sh JobTemplate': job,
  'flow.volcano.sh JobFlow': fields('jobRetainPolicy', {
    flows: fields('name', { dependsOn: fields('probe targets'), patch: { jobSpec: job } }),
  }),
  'scheduling.volcano.sh PodGroup': fields('minMember minResources minTaskMember priorityClassName queue', {
    networkTopology,
    subGroupPolicy: fields('matchLabelKeys minSubGroups name subGroupSize', { labelSelector, networkTopology }),
  }),
  'scheduling.volcano.sh Queue': fields('capability dequeueStrategy deserved parent priority reclaimable type weight', {
    affinity: { nodeGroupAffinity: nodeGroups, nodeGroupAntiAffinity: nodeGroups },
    extendClusters: fields('capacity name weight'),
    guarantee: fields('resource'),
  }),
  'topology.volcano.sh HyperNode': fields('tier tierName', {
    members: fields('type', {
      selector: { exactMatch: fields('name'), regexMatch: fields('pattern'), labelMatch: labelSelector },
    }),
  }),
};

/** Undefined for an object of any other kind. */
export function volcanoSchemaOf({ apiVersion, kind }: { apiVersion?: unknown; kind?: unknown }): Schema | undefined {
  const spec = ownValue(SPECS, `${String(apiVersion).split('/')[0]} ${String(kind)}`);
  return spec && fields('apiVersion kind status', { metadata, spec });
}
