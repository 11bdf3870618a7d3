import type { ResolvedVolcano } from '../../config/volcano/resolved.ts';
import type { Action } from './actions/action.ts';
import { allocate } from './actions/allocate.ts';
import { backfill } from './actions/backfill.ts';
import { enqueue } from './actions/enqueue.ts';
import { preempt } from './actions/preempt.ts';
import { reclaim } from './actions/reclaim.ts';
import type { CustomPlugin } from './custom-plugin.ts';
import { binpack } from './plugins/binpack.ts';
import { capacity } from './plugins/capacity.ts';
import { cdp } from './plugins/cdp.ts';
import { conformance } from './plugins/conformance.ts';
import { drf } from './plugins/drf.ts';
import { gang } from './plugins/gang.ts';
import { nodegroup } from './plugins/nodegroup.ts';
import { nodeorder } from './plugins/nodeorder.ts';
import { overcommit } from './plugins/overcommit.ts';
import { pdb } from './plugins/pdb.ts';
import type { VolcanoPlugin } from './plugins/plugin.ts';
import { predicates } from './plugins/predicates.ts';
import { priority } from './plugins/priority.ts';
import { proportion } from './plugins/proportion.ts';
import { resourcequota } from './plugins/resourcequota.ts';
import { sla } from './plugins/sla.ts';

export const ACTIONS: ReadonlyMap<string, Action> = new Map(
  Object.entries({ enqueue, allocate, backfill, preempt, reclaim }),
);

export const PLUGINS: ReadonlyMap<string, VolcanoPlugin> = new Map(
  Object.entries({
    binpack,
    capacity,
    cdp,
    conformance,
    drf,
    gang,
    nodegroup,
    nodeorder,
    overcommit,
    pdb,
    predicates,
    priority,
    proportion,
    resourcequota,
    sla,
  }),
);

const UNMODELLED_ARGUMENTS = ['enableTopologyAwarePreemption'];

export interface Unmodelled {
  kind: 'action' | 'plugin' | 'argument';
  name: string;
}

/** What the conf asks for that the engine would leave out. */
export function unmodelled({ actions, tiers }: ResolvedVolcano, custom: readonly CustomPlugin[] = []): Unmodelled[] {
  const named = (kind: Unmodelled['kind'], names: string[]): Unmodelled[] =>
    [...new Set(names)].map((name) => ({ kind, name }));
  return [
    ...named(
      'action',
      actions.map(({ name }) => name).filter((name) => !ACTIONS.has(name)),
    ),
    ...named(
      'plugin',
      tiers
        .flat()
        .map(({ name }) => name)
        .filter((name) => !PLUGINS.has(name) && !custom.some((plugin) => plugin.name === name)),
    ),
    ...named(
      'argument',
      UNMODELLED_ARGUMENTS.filter((key) => actions.some((action) => action.arguments[key] === true)),
    ),
  ];
}
