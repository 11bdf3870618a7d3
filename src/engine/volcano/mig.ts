// Matches pkg/scheduler/api/devices/nvidia/vgpu/mig.go in Volcano.
import type { MigGeometry } from './vgpu-config.ts';

/** One MIG instance of a card. `position` counts through all the instances of its geometry. */
export interface MigInstance {
  geometry: MigGeometry;
  position: number;
  memory: number;
}

/** The instances of each size, as ranges of positions. */
function sizesOf({ geometries }: MigGeometry): { memory: number; start: number; end: number }[] {
  let end = 0;
  return geometries.map(({ memory, count }) => ({ memory, start: end, end: (end += count) }));
}

/** As a pod's annotation names it, after the card's id. */
export function migSuffix({ geometry, position }: MigInstance): string {
  return `[${geometry.group}-${position}]`;
}

export function migInstanceOf(id: string, allowed: readonly MigGeometry[]): MigInstance | undefined {
  const [, group, digits] = /\[([^[\]-]*)-(\d+)\]$/.exec(id) ?? [];
  const [geometry, position] = [allowed.find((each) => each.group === group), Number(digits)];
  const size = geometry && sizesOf(geometry).find(({ end }) => position < end);
  return size && { geometry, position, memory: size.memory };
}

/**
 * The smallest instance with that much memory, in the first geometry that has one. A card that is in use keeps its
 * geometry, and as in Volcano it offers only the sizes that are in use.
 */
export function freeMigInstance(
  allowed: readonly MigGeometry[],
  taken: readonly MigInstance[],
  wanted: number,
): MigInstance | undefined {
  const positions = new Set(taken.map(({ position }) => position));
  for (const geometry of taken[0] ? [taken[0].geometry] : allowed) {
    for (const { memory, start, end } of sizesOf(geometry).sort((a, b) => a.memory - b.memory)) {
      const isOffered = !taken[0] || taken.some(({ position }) => position >= start && position < end);
      let position = start;
      while (positions.has(position)) position++;
      if (isOffered && memory >= wanted && position < end) return { geometry, position, memory };
    }
  }
  return undefined;
}
