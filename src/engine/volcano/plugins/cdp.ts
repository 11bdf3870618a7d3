// Matches pkg/scheduler/plugins/cdp/cdp.go in Volcano.
import type { Pod } from '../../../cluster/pod.ts';
import { parseDurationMs } from '../../../kube/duration.ts';
import { timeOf } from '../../../kube/time.ts';
import type { TaskInfo } from '../model.ts';
import type { VolcanoPlugin } from './plugin.ts';

const COOLDOWN = 'volcano.sh/cooldown-time';

/** Cooldown protection: spares a running pod for a while after it was scheduled. */
export const cdp: VolcanoPlugin = ({ hasCome, behaviour }) => {
  function isCoolingDown({ labels, annotations, status }: Pod): boolean {
    const cooldown = parseDurationMs(labels[COOLDOWN] ?? annotations?.[COOLDOWN] ?? '');
    if (cooldown === undefined || status.phase !== 'Running') return false;
    const scheduled = status.conditions?.find(
      (condition) => condition.type === 'PodScheduled' && condition.status === 'True',
    );
    // A pod placed in a simulation has only its start time.
    const since = scheduled?.lastTransitionTime ?? status.startTime;
    return since !== undefined && !hasCome(timeOf(since) + cooldown);
  }
  const cooledDown = (_: TaskInfo, candidates: readonly TaskInfo[]): TaskInfo[] =>
    candidates.filter(({ pod }) => !isCoolingDown(pod));
  return { preemptable: cooledDown, ...(behaviour.coolsDownReclaim && { reclaimable: cooledDown }) };
};
