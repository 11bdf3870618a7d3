import { getOrCreate } from '../../../base/collections.ts';
import { namesIn } from '../../../config/volcano/resolved.ts';
import type { WeightedScorer } from '../../placement/prepared-pod.ts';
import { MAX_SCORE, type ScoreSheet } from '../../plugins/plugin.ts';
import type { BatchPlugin } from '../hooks.ts';
import type { Demand } from '../model.ts';
import { CPU, MEMORY } from '../vector.ts';

/** Prefers the fullest node, by the resources that the pod asks for and the conf weighs. */
export const binpack: BatchPlugin = ({ dimensions, room }, { arguments: args }) => {
  const weight = Number(args['binpack.weight']);
  const listed = namesIn(args['binpack.resources']);
  const weights = dimensions.names.map((name, d) =>
    d === CPU || d === MEMORY
      ? Number(args[`binpack.${name}`])
      : listed.includes(name)
        ? Number(args[`binpack.resources.${name}`])
        : 0,
  );

  function scorerFor({ amounts, checked }: Demand): WeightedScorer[] {
    const weighed = checked.filter((d) => amounts[d]! > 0 && weights[d]! > 0);
    const weightSum = weighed.reduce((sum, d) => sum + weights[d]!, 0);
    function addScores({ nodes, count, totals, scratch }: ScoreSheet, times: number): boolean {
      scratch.fill(0, 0, count);
      for (const d of weighed) {
        const [allocatable, idle, amount, share] = [room.allocatable[d]!, room.idle[d]!, amounts[d]!, weights[d]!];
        for (let i = 0; i < count; i++) {
          const capacity = allocatable[nodes[i]!]!;
          const used = capacity - idle[nodes[i]!]! + amount;
          // A node that has no room yet scores nothing at all.
          if (capacity > 0) scratch[i]! += used > capacity ? -Infinity : (used * share) / capacity;
        }
      }
      for (let i = 0; i < count; i++)
        if (scratch[i]! > 0) totals[i]! += (scratch[i]! / weightSum) * (MAX_SCORE * times);
      return true;
    }
    return weight === 0 || weighed.length === 0 ? [] : [{ plugin: 'binpack', weight, scorer: { addScores } }];
  }

  const scorers = new Map<Demand, WeightedScorer[]>();
  return { nodeOrder: ({ demand }) => getOrCreate(scorers, demand, () => scorerFor(demand)) };
};
