import type { Node } from '../../../cluster/node.ts';
import type { Pod } from '../../../cluster/pod.ts';
import type { Container } from '../../../kube/objects/pod.ts';
import { takenPorts } from '../neighbours.ts';
import { only, RANK, type ChangeSeries } from './change.ts';

/** Gives up the host ports that are taken. On the host's network, that means all of them. */
export function leaveHostPorts(pod: Pod, node: Node): ChangeSeries[] {
  const { hostNetwork, containers, initContainers } = pod.spec;
  const taken = new Set(takenPorts(pod, node).map(({ port }) => port.port));
  if (taken.size === 0) return [];
  const goes = (hostPort = 0): boolean => Boolean(hostNetwork) || taken.has(hostPort);
  const edit = (container: Container): Container => ({
    ...container,
    ports: container.ports?.filter(({ hostPort }) => !goes(hostPort)),
  });
  const listed = (all: readonly Container[] = []): object[] | undefined => {
    const changed = all.flatMap(({ name, ports = [] }) => {
      const dropped = ports.filter(({ hostPort }) => goes(hostPort));
      return dropped.length > 0
        ? { name, ports: dropped.map(({ containerPort }) => ({ containerPort, hostPort: null })) }
        : [];
    });
    return changed.length > 0 ? changed : undefined;
  };
  // A patch merges ports by containerPort alone, so it cannot tell TCP from UDP.
  const isAmbiguous = [...containers, ...(initContainers ?? [])].some(
    ({ ports = [] }) => new Set(ports.map(({ containerPort }) => containerPort)).size < ports.length,
  );
  const podPatch = {
    hostNetwork: hostNetwork ? false : undefined,
    containers: listed(containers),
    initContainers: listed(initContainers),
  };
  const what = hostNetwork ? 'turn off hostNetwork' : `drop hostPort ${[...taken].join(' and ')}`;
  return [
    only(RANK.constraint, {
      text: `${what}, if a Service can reach it instead`,
      podSpec: (old) => ({
        ...old,
        hostNetwork: undefined,
        containers: old.containers.map(edit),
        initContainers: old.initContainers?.map(edit),
      }),
      podPatch: isAmbiguous ? undefined : podPatch,
    }),
  ];
}
