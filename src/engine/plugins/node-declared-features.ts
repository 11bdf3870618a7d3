// Matches pkg/scheduler/framework/plugins/nodedeclaredfeatures/nodedeclaredfeatures.go in Kubernetes.
import type { Node } from '../../cluster/node.ts';
import type { Features } from '../../kube/features.ts';
import type { PodSpec } from '../../kube/objects/pod.ts';
import { unresolvable } from '../framework/node-filter.ts';
import type { Plugin } from '../framework/plugin.ts';
import { StaticFilter } from '../framework/static-filter.ts';

const NAME = 'NodeDeclaredFeatures';
const LACKS_FEATURES = unresolvable(NAME, "node(s) didn't match Pod's required features");

export const nodeDeclaredFeatures: Plugin = {
  name: NAME,
  needsPreFilter: true,
  filter({ cluster, pod, features }) {
    const needed = features.NodeDeclaredFeatures ? featuresNeededBy(pod.spec, features) : [];
    if (needed.length === 0) return undefined;
    const missingOn = ({ object }: Node): string[] =>
      needed.filter((name) => !object?.status?.declaredFeatures?.includes(name));
    return new StaticFilter(cluster, {
      key: `${NAME} ${needed.join()}`,
      passes: (node) => missingOn(node).length === 0,
      rejection: (node) =>
        features.messageNamesNodeFeatures
          ? unresolvable(
              NAME,
              `node declared features check failed - unsatisfied requirements: ${missingOn(node).join(', ')}`,
            )
          : LACKS_FEATURES,
      obstacles: (node) =>
        missingOn(node).map((name) => ({
          problem: `the kubelet of ${node.name} does not declare the feature ${name}`,
          change: `upgrade that kubelet, or turn on its feature gate ${name}`,
          size: 0.9,
        })),
    });
  },
};

function featuresNeededBy(
  { containers, initContainers = [], hostNetwork, hostUsers }: PodSpec,
  features: Features,
): string[] {
  const restartsAll = [...containers, ...initContainers].some(({ restartPolicyRules }) =>
    restartPolicyRules?.some(({ action }) => action === 'RestartAllContainers'),
  );
  const needed = restartsAll ? ['RestartAllContainersOnContainerExits'] : [];
  if (features.nodesDeclareUserNamespaces && hostNetwork && hostUsers === false)
    needed.push('UserNamespacesHostNetworkSupport');
  return needed;
}
