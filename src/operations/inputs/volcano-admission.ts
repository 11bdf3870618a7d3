// Matches pkg/webhooks/admission/hypernodes and podgroups in Volcano, and has the added queues judged.
import { findRefusedQueue, underRoot } from '../../apiserver/volcano-queues.ts';
import type { Problem } from '../../apiserver/written-fields.ts';
import { InputError } from '../../base/errors.ts';
import type { ObjectStore } from '../../cluster/object-store.ts';
import { problemsOfTopology } from '../../controllers/workloads/volcano-roles.ts';
import { patternOf } from '../../engine/devices/cel/strings.ts';
import type { KubeObject } from '../../kube/objects/kinds.ts';
import type { HyperNode, PodGroup, Queue } from '../../kube/objects/volcano.ts';
import type { Release } from '../../kube/release.ts';
import { placeKey, type ObjectPlaces } from './object-places.ts';

/** The objects as the webhook would pass them on. Throws for a queue that it would refuse. */
export function admitQueues(
  added: readonly KubeObject[],
  stored: ObjectStore,
  release: Release,
  places?: ObjectPlaces,
): KubeObject[] {
  const isNew = ({ metadata }: Queue): boolean => !stored.get('Queue', metadata.name);
  const admitted = added.map((object) => (object.kind === 'Queue' && isNew(object) ? underRoot(object) : object));
  const refused = findRefusedQueue(
    admitted.filter((object) => object.kind === 'Queue'),
    stored,
    release,
  );
  if (!refused) return admitted;
  const place = places?.of(placeKey(refused.queue));
  throw refusalOf(refused.queue, refused.problem, place && `${place.file}:${place.line}: `);
}

/** Throws for a HyperNode or PodGroup that the webhook would refuse in any cluster. */
export function validateTopology(object: KubeObject): void {
  const problems =
    object.kind === 'HyperNode'
      ? problemsOfHyperNode(object)
      : object.kind === 'PodGroup'
        ? problemsOfGroup(object)
        : [];
  for (const problem of problems) throw refusalOf(object, problem);
}

function refusalOf(object: KubeObject, [problem, hint]: Problem, where = ''): InputError {
  return new InputError(`${where}${placeKey(object)}: Volcano would refuse it: ${problem}`, { hint });
}

function* problemsOfGroup({ spec: { networkTopology, subGroupPolicy = [] } }: PodGroup): Generator<Problem> {
  yield* problemsOfTopology(networkTopology, 'spec');
  for (const [index, policy] of subGroupPolicy.entries())
    yield* problemsOfTopology(policy.networkTopology, `spec.subGroupPolicy[${index}]`);
}

function* problemsOfHyperNode({ spec: { members = [] } }: HyperNode): Generator<Problem> {
  if (members.length === 0) yield ['it has no members', 'Add one.'];
  for (const [index, { selector }] of members.entries()) {
    const path = `spec.members[${index}].selector`;
    const { exactMatch, regexMatch } = selector;
    if (Object.keys(selector).length !== 1 || (exactMatch && !exactMatch.name) || (regexMatch && !regexMatch.pattern))
      yield [`${path} needs exactly one way to match`, 'Give exactMatch.name, regexMatch.pattern or labelMatch.'];
    try {
      if (regexMatch?.pattern) patternOf(regexMatch.pattern);
    } catch {
      yield [`${path}.regexMatch.pattern is no regular expression`, "Write it in Go's syntax."];
    }
  }
}
