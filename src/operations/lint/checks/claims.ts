// A WaitForFirstConsumer claim is bound once a scheduler has picked a node for it, and nodeName skips the scheduler.
import { LEGACY_CLASS_ANNOTATION, type ClaimTemplate, type StorageClass } from '../../../kube/objects/storage.ts';
import { SELECTED_NODE } from '../../../engine/plugins/volumes/claims.ts';
import type { Inventory } from '../inventory.ts';
import type { ObjectProblem } from '../problem.ts';
import type { Workload } from '../workloads.ts';

const DEFAULT_CLASS = [
  'storageclass.kubernetes.io/is-default-class',
  'storageclass.beta.kubernetes.io/is-default-class',
];

export function checkClaims(workloads: readonly Workload[], inventory: Inventory): ObjectProblem[] {
  const pinned = workloads.filter((workload) => pinnedNode(workload) !== undefined);
  if (pinned.length === 0) return [];
  const classes = inventory.list('StorageClass').map(({ object }) => object);
  const bindsAnyway = claimsThatBind(inventory);

  return pinned.flatMap((workload) => {
    const { namespace, subject, spec, object, path } = workload;
    const existing = (name: string): ClaimTemplate | undefined => inventory.claim(namespace, name);
    const templates = object?.kind === 'StatefulSet' ? (object.spec.volumeClaimTemplates ?? []) : [];
    const used = [
      ...(spec.volumes ?? []).map(({ name: volume, persistentVolumeClaim, ephemeral }) => {
        const name = persistentVolumeClaim?.claimName ?? `${subject.name}-${volume}`;
        return {
          name,
          claim: persistentVolumeClaim || ephemeral ? (existing(name) ?? ephemeral?.volumeClaimTemplate) : undefined,
        };
      }),
      ...templates.map((template) => {
        const name = `${template.metadata?.name}-${subject.name}-0`;
        return { name, claim: existing(name) ?? template };
      }),
    ];
    return used.flatMap(({ name, claim }) => {
      const storageClass = claim && !bindsAnyway.has(`${namespace}/${name}`) && waitingClass(claim, classes);
      if (!storageClass) return [];
      const node = pinnedNode(workload);
      return {
        rule: 'node-name-skips-binding',
        subject,
        path: [...path, 'nodeName'],
        message:
          `nodeName bypasses the scheduler, so the claim ${name} is never bound and the pod never starts: ` +
          `its class ${storageClass.metadata.name} is WaitForFirstConsumer`,
        hint: `Replace nodeName with "nodeSelector: {kubernetes.io/hostname: ${node}}", and create the pod again.`,
      };
    });
  });
}

/** A cluster's pod does not say who set its node, but a scheduler would have picked that node for its claims first. */
function pinnedNode({ spec, pods, object }: Workload): string | undefined {
  if (object?.kind === 'Pod' && (object.status?.phase ?? 'Pending') !== 'Pending') return undefined;
  return pods ? pods.find(({ node, status }) => node && status.phase === 'Pending')?.node?.name : spec.nodeName;
}

/** Those that a volume is reserved for, or that a pod without nodeName uses too. */
function claimsThatBind(inventory: Inventory): Set<string> {
  const reserved = inventory.list('PersistentVolume').map(({ object: { spec } }) => spec.claimRef);
  const scheduled = inventory.workloads().filter((each) => !each.isPatch && pinnedNode(each) === undefined);
  return new Set([
    ...reserved.map((claim) => `${claim?.namespace ?? 'default'}/${claim?.name}`),
    ...scheduled.flatMap(({ namespace, spec }) =>
      (spec.volumes ?? []).map(({ persistentVolumeClaim }) => `${namespace}/${persistentVolumeClaim?.claimName}`),
    ),
  ]);
}

/** The class of an unbound claim, if it waits for a scheduler in every version that the files have. */
function waitingClass({ metadata, spec }: ClaimTemplate, classes: readonly StorageClass[]): StorageClass | undefined {
  if (spec.volumeName || metadata?.annotations?.[SELECTED_NODE]) return undefined;
  const name = metadata?.annotations?.[LEGACY_CLASS_ANNOTATION] ?? spec.storageClassName;
  const own = classes.filter(({ metadata: each }) =>
    name === undefined ? DEFAULT_CLASS.some((key) => each.annotations?.[key] === 'true') : each.name === name,
  );
  return own.every(({ volumeBindingMode }) => volumeBindingMode === 'WaitForFirstConsumer') ? own[0] : undefined;
}
