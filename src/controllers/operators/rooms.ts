import { getOrCreate } from '../../base/collections.ts';
import type { KubeObject } from '../../kube/objects/kinds.ts';

/**
 * No pod ends in a simulation, and a workflow whose later steps do not fit must not pass. So all its steps run at
 * once, but for those that can take the room of an earlier one that is just like them. `steps` has each after those
 * that it waits for.
 */
export function objectsAtOnce<Step>(
  steps: readonly Step[],
  objectsOf: (step: Step, serial: number) => KubeObject[],
  isGoneBefore: (earlier: Step, step: Step) => boolean,
): KubeObject[] {
  const lastInRoom = new Map<string, Step[]>();
  return steps.flatMap((step, serial) => {
    const objects = objectsOf(step, serial);
    const unnamed = objects.map((object) => ({ ...object, metadata: { ...object.metadata, name: '' } }));
    const shape = JSON.stringify(unnamed, (key, value: unknown) => (key === 'digest' ? undefined : value));
    const rooms = getOrCreate(lastInRoom, shape, () => []);
    const free = rooms.findIndex((last) => isGoneBefore(last, step));
    rooms[free < 0 ? rooms.length : free] = step;
    return free < 0 ? objects : [];
  });
}
