// Matches pkg/scheduler/plugins/util/nodelock/nodelock.go in Volcano.
// With NodeLockEnable, a node takes one pod with a shared GPU at a time. Its device plugin removes the lock.
import type { Node } from '../../../cluster/node.ts';
import type { Pod } from '../../../cluster/pod.ts';
import type { Mapping } from '../../../documents/document.ts';
import type { Labels } from '../../../kube/objects/meta.ts';
import type { Hooks } from '../hooks.ts';
import type { Session } from '../session.ts';

const EXPIRES_MS = 5 * 60_000;

/** The annotation that locks a node, if deviceshare's arguments turn locks on. */
export function nodeLockOf(args: Mapping | undefined): string | undefined {
  if (args?.['deviceshare.NodeLockEnable'] !== true) return undefined;
  return args['deviceshare.VGPUEnable'] === true ? 'hamivgpu' : 'GpuShare';
}

/** As in Volcano, a lock whose time is unreadable never expires. */
export function isLocked(annotations: Labels | undefined, lock: string, now: number): boolean {
  const since = annotations?.[lock];
  return since !== undefined && !(now - Date.parse(since) > EXPIRES_MS);
}

/** The lock is no filter: a pod whose best node is locked tries no other in that cycle. */
export function nodeLockHooks(
  { now, options }: Session,
  { name: plugin, arguments: args }: { name: string; arguments: Mapping },
  getsCards: (pod: Pod, node: Node) => boolean,
): Hooks {
  const lock = nodeLockOf(args);
  if (!lock) return {};
  const holders = new Map<Node, Pod>();
  return {
    allocateEvent({ pod, status }, node) {
      if ((status !== 'Allocated' && status !== 'Pipelined') || !getsCards(pod, node)) return undefined;
      const { annotations } = node.object!.metadata;
      const holder = holders.get(node);
      if (!holder && !isLocked(annotations, lock, now)) return void holders.set(node, pod);
      const detail = holder
        ? `NodeLockEnable lets ${node.name} take one pod at a time, and ${holder.key} was first`
        : `${node.name} has had the annotation ${lock} since ${annotations![lock]}, and it expires after 5 minutes`;
      return { gate: 'plugin', plugin, reason: 'its node is locked', detail };
    },
    deallocateEvent({ pod }, node) {
      if (options.locksAtBind && holders.get(node) === pod) holders.delete(node);
    },
  };
}
