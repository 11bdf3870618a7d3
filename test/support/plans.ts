import path from 'node:path';

const EXAMPLES = path.resolve(import.meta.dirname, '../../examples');

export function example(file: string) {
  return path.join(EXAMPLES, file);
}

/** Arguments for a plan that frees nodes and places two more pods, at the cost of spread. */
export const PACK_GPUS = [example('pack-gpus/scheduler.yaml'), '--snapshot', example('pack-gpus/cluster.json')];

/** Arguments for a descheduler that fights the default scheduler. */
export const LOOP = [example('descheduler-loop/policy.yaml'), '--snapshot', example('descheduler-loop/cluster.json')];
