// The three-way merge of `kubectl apply`, on the fields that Stowage keeps.
import { isDeepStrictEqual } from 'node:util';
import { Refusal } from '../../apiserver/refusal.ts';
import { templateOf, type Workload } from '../../controllers/workloads/owned.ts';
import { strategyOf } from '../../controllers/workloads/strategy.ts';
import { templateId } from '../../controllers/workloads/templates.ts';
import { isMapping } from '../../documents/document.ts';
import type { PodTemplateSpec } from '../../kube/objects/pod.ts';
import type { ClaimTemplate } from '../../kube/objects/storage.ts';
import { RESTARTED_AT } from '../../kube/objects/workloads.ts';
import { nanosOf } from '../../kube/quantity.ts';
import { requirementsOf } from '../../kube/selectors.ts';
import { templateDigest } from '../../snapshot/template-digest.ts';

/**
 * The workload once `manifest` is applied to it. A field that the manifest leaves out is deleted if the last applied one
 * had it, and kept otherwise. `hasDigests` is false where the live template may have been cut down before it was hashed.
 */
export function mergeWorkload<W extends Workload>(live: W, manifest: W, hasDigests: boolean): W {
  const lastApplied = live.lastApplied ?? assumedLastApplied(live);
  const spec = merge(live.spec, lastApplied, manifest.spec) as Workload['spec'];
  const [before, written] = [templateOf(live), templateOf(manifest)];
  const isSame = hasDigests
    ? [before.digest, live.lastApplied?.template?.digest].includes(written.digest)
    : digestOfKeptFields(before) === digestOfKeptFields(written);
  const annotations = spec.template!.metadata?.annotations;
  const template = isSame ? { ...before, metadata: { ...before.metadata, annotations } } : spec.template;
  const metadata = { ...live.metadata, ...manifest.metadata, uid: live.metadata.uid };
  return { ...live, metadata, spec: { ...spec, ...strategyAsWritten(manifest), template }, lastApplied: manifest.spec };
}

/** Whether a controller would see any difference. A snapshot without digests has no strategies either. */
export function isSameSpec(a: Workload, b: Workload, hasDigests: boolean): boolean {
  return isDeepStrictEqual(effectiveSpec(a, hasDigests), effectiveSpec(b, hasDigests));
}

/** The API server's refusal to change a field that is fixed at creation. */
export function refuseImmutable(live: Workload, merged: Workload, hasDigests: boolean): Refusal | undefined {
  const [before, after] = [immutableFields(live, hasDigests), immutableFields(merged, hasDigests)];
  const field = Object.keys(before).find((name) => !isDeepStrictEqual(before[name], after[name]));
  return field ? new Refusal('Invalid', `spec.${field} cannot be changed; delete the ${live.kind} first`) : undefined;
}

/** For a workload that Helm or server-side apply manages: all is the manifest's, but for what kubectl's commands set. */
function assumedLastApplied(live: Workload): object {
  const template = templateOf(live);
  const { [RESTARTED_AT]: _restarted, ...annotations } = template.metadata?.annotations ?? {};
  const metadata = { labels: template.metadata?.labels, ...(Object.keys(annotations).length > 0 && { annotations }) };
  return { ...live.spec, replicas: undefined, paused: undefined, template: { ...template, metadata } };
}

/** A strategy of another type than RollingUpdate keeps nothing of the live one. */
function strategyAsWritten(manifest: Workload): object {
  if (manifest.kind === 'Deployment' && manifest.spec.strategy?.type === 'Recreate')
    return { strategy: manifest.spec.strategy };
  if (manifest.kind === 'StatefulSet' && manifest.spec.updateStrategy?.type === 'OnDelete')
    return { updateStrategy: manifest.spec.updateStrategy };
  return {};
}

function merge(live: unknown, last: unknown, next: unknown): unknown {
  if (next === undefined) return last === undefined ? live : undefined;
  if (isNamedList(live) && isNamedList(next)) {
    const named = (list: unknown, name: string): unknown =>
      isNamedList(list) ? list.find((each) => each.name === name) : undefined;
    const names = new Set([...next, ...live].map(({ name }) => name));
    return [...names].flatMap((name) => merge(named(live, name), named(last, name), named(next, name)) ?? []);
  }
  if (!isMapping(live) || !isMapping(next)) return next;
  const entries = Object.keys({ ...live, ...next }).map(
    (key) => [key, merge(live[key], isMapping(last) ? last[key] : undefined, next[key])] as const,
  );
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

/** Such as containers and volumes, which are merged by name. */
function isNamedList(value: unknown): value is { name: string }[] {
  return Array.isArray(value) && value.every((item) => isMapping(item) && typeof item.name === 'string');
}

function digestOfKeptFields({ metadata, spec }: PodTemplateSpec): string {
  return templateDigest({ metadata: { labels: metadata?.labels }, spec });
}

function effectiveSpec(workload: Workload, withStrategy: boolean): unknown[] {
  const template = templateId(templateOf(workload));
  switch (workload.kind) {
    case 'Deployment':
      return [
        template,
        workload.spec.replicas ?? 1,
        withStrategy && strategyOf(workload),
        workload.spec.paused ?? false,
      ];
    case 'StatefulSet':
      return [
        template,
        workload.spec.replicas ?? 1,
        withStrategy && strategyOf(workload),
        workload.spec.ordinals?.start ?? 0,
      ];
    case 'DaemonSet':
      return [template, withStrategy && strategyOf(workload)];
    case 'Job':
      return [template, workload.spec.parallelism, workload.spec.completions, workload.spec.suspend ?? false];
    default:
      return [template, workload.spec.replicas ?? 1];
  }
}

function immutableFields(workload: Workload, hasDigests: boolean): Record<string, unknown> {
  if (workload.kind === 'Job') return { template: templateOf(workload).digest };
  if (workload.kind === 'ReplicationController') return {};
  const selector = requirementsOf(workload.spec.selector ?? {});
  if (workload.kind !== 'StatefulSet') return { selector };
  const { podManagementPolicy = 'OrderedReady', volumeClaimTemplates = [] } = workload.spec;
  return {
    selector,
    volumeClaimTemplates: volumeClaimTemplates.map(claimFields),
    ...(hasDigests && { podManagementPolicy }),
  };
}

function claimFields({ metadata, spec }: ClaimTemplate): unknown {
  return [metadata?.name, spec.accessModes, spec.storageClassName, nanosOf(spec.resources?.requests?.['storage'])];
}
