import { groupBy } from '../../../base/collections.ts';
import { LabelSetIndex, type LabelSet } from '../../../cluster/label-sets.ts';
import type { Pod } from '../../../cluster/pod.ts';
import type { LabelSelector } from '../../../kube/objects/meta.ts';
import { requirementsOf } from '../../../kube/selectors.ts';
import { byKey } from '../view.ts';

/** Finds pods by label among a fixed few, without looking at them all. */
export class PodIndex {
  private readonly index = new LabelSetIndex();
  private readonly members: ReadonlyMap<LabelSet, Pod[]>;

  constructor(pods: readonly Pod[]) {
    this.members = groupBy(pods, (pod) => pod.template.labelSet);
    for (const labelSet of this.members.keys()) this.index.add(labelSet);
  }

  /** By name. An absent selector matches nothing. */
  matching(namespace: string, selector: LabelSelector | undefined): Pod[] {
    const labelSets = selector ? this.index.matching(requirementsOf(selector)) : [];
    return labelSets.flatMap((each) => (each.namespace === namespace ? this.members.get(each)! : [])).sort(byKey);
  }
}
