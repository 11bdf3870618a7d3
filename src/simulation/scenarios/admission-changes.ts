import { isDeepStrictEqual } from 'node:util';
import type { ObjectStore } from '../../cluster/object-store.ts';
import { kindAndKey, type Workload } from '../../controllers/workloads/owned.ts';
import type { KubeObject } from '../../kube/objects/kinds.ts';
import { objectKey } from '../../kube/objects/meta.ts';

const KINDS = ['Deployment', 'StatefulSet', 'DaemonSet', 'Job'] as const;

/**
 * The workloads whose pods come under a quota or a LimitRange that `added` changes, or name a class that it brings.
 * Call it before they are applied.
 */
export function workloadsJudgedBy(objects: ObjectStore, added: readonly KubeObject[]): Workload[] {
  const namespaces = new Set<string | undefined>();
  const classes = new Set<string>();
  for (const object of added) {
    const key = objectKey(object.metadata);
    if (object.kind === 'ResourceQuota' || object.kind === 'LimitRange') {
      const stored = objects.get(object.kind, key);
      if (stored && !isDeepStrictEqual(stored.spec, object.spec)) namespaces.add(object.metadata.namespace);
    } else if ((object.kind === 'PriorityClass' || object.kind === 'RuntimeClass') && !objects.get(object.kind, key)) {
      classes.add(kindAndKey(object));
    }
  }
  if (namespaces.size + classes.size === 0) return [];
  return KINDS.flatMap((kind): readonly Workload[] => objects.list(kind)).filter(
    ({ metadata, spec: { template } }) =>
      template &&
      (namespaces.has(metadata.namespace) ||
        classes.has(`PriorityClass ${template.spec.priorityClassName}`) ||
        classes.has(`RuntimeClass ${template.spec.runtimeClassName}`)),
  );
}
