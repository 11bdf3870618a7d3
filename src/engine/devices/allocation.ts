// Writes what a search has picked as a claim's `status.allocation`.
import { generatedUid } from '../../kube/names.ts';
import type { AllocatedDevice, Allocation } from '../../kube/objects/devices.ts';
import type { NodeSelector, SelectorRequirement } from '../../kube/objects/meta.ts';
import { exactQuantity } from '../../kube/quantity.ts';
import type { Pick } from './stock.ts';

/** `picks` are those of one claim. `seed` tells its shares from those of other claims. */
export function allocationOf(picks: readonly Pick[], nodeName: string, seed: string): Allocation {
  const results = picks.map(({ alternative, candidate: { device, share } }, index): AllocatedDevice => {
    const amounts = Array.from(share ?? [], ([name, nanos]) => [name, exactQuantity(nanos)] as const);
    return {
      request: alternative.path,
      driver: device.driver,
      pool: device.slice.spec.pool.name,
      device: device.spec.name,
      adminAccess: alternative.spec.adminAccess,
      shareID: share && generatedUid(`${seed} ${index}`),
      consumedCapacity: amounts[0] && Object.fromEntries(amounts),
      bindingConditions: device.spec.bindingConditions,
      bindingFailureConditions: device.spec.bindingFailureConditions,
    };
  });
  return { devices: { results }, nodeSelector: nodeSelectorOf(picks, nodeName) };
}

/** The nodes that can use all the devices. Undefined if every node can. */
function nodeSelectorOf(picks: readonly Pick[], nodeName: string): NodeSelector | undefined {
  const devices = picks.map(({ candidate }) => candidate.device);
  const selections = devices.map(({ slice, spec }) => (slice.spec.perDeviceNodeSelection ? spec : slice.spec));
  if (selections.some((each) => each.nodeName) || devices.some(({ spec }) => spec.bindsToNode))
    return { nodeSelectorTerms: [{ matchFields: [{ key: 'metadata.name', operator: 'In', values: [nodeName] }] }] };

  // The API server allows a slice's selector only one term.
  const terms = selections.flatMap((each) => each.nodeSelector?.nodeSelectorTerms ?? []);
  const merged = (field: 'matchExpressions' | 'matchFields'): SelectorRequirement[] | undefined => {
    const byText = new Map(terms.flatMap((term) => term[field] ?? []).map((each) => [JSON.stringify(each), each]));
    return byText.size > 0 ? [...byText.values()] : undefined;
  };
  return (
    terms[0] && {
      nodeSelectorTerms: [{ matchExpressions: merged('matchExpressions'), matchFields: merged('matchFields') }],
    }
  );
}
