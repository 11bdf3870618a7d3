import { getOrCreate } from '../../base/collections.ts';
import type { Random } from '../../base/random.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import type { ResolvedVolcano } from '../../config/volcano/resolved.ts';
import { Sampler } from '../framework/sampler.ts';
import { behaviourOf } from './behaviour.ts';
import { resultOf } from './close-session.ts';
import type { Hooks } from './hooks.ts';
import { MemberCache } from './hyper-nodes.ts';
import { NodeSearch, type ObservedSearch } from './node-search.ts';
import type { VolcanoOptions } from './options.ts';
import { adaptCustomPlugin } from './plugins/custom.ts';
import type { VolcanoPlugin } from './plugins/plugin.ts';
import { ACTIONS, pluginsOf } from './registry.ts';
import type { CycleResult } from './result.ts';
import { Session, type SchedulerContext } from './session.ts';
import { Tiers, type OpenPlugin } from './tiers.ts';

export interface CycleOptions {
  /** Epoch milliseconds. */
  now: number;
  /** Called during each search for a node, before the pod is placed. */
  observe?: (attempt: ObservedSearch) => void;
  /** Wraps the opening of each plugin and the run of each action, so that the caller can time them. */
  time?: <T>(kind: 'plugin' | 'action', name: string, work: () => T) => T;
}

const untimed: NonNullable<CycleOptions['time']> = (_kind, _name, work) => work();

/**
 * One vc-scheduler process with one conf. A cycle only decides: it leaves the cluster unchanged, and the caller applies
 * the result.
 */
export class VolcanoScheduler {
  private readonly context: SchedulerContext;
  private readonly plugins: ReadonlyMap<string, VolcanoPlugin>;
  private readonly sampler: Sampler;

  constructor(cluster: Cluster, conf: ResolvedVolcano, options: VolcanoOptions, random: Random) {
    this.context = {
      cluster,
      conf,
      options,
      random,
      behaviour: behaviourOf(conf.release),
      hyperNodeMembers: new MemberCache(),
      lastRuns: new Map(),
    };
    this.plugins = new Map([
      ...pluginsOf(conf.release),
      ...options.plugins.map((plugin) => [plugin.name, adaptCustomPlugin(plugin)] as const),
    ]);
    this.sampler = new Sampler(cluster);
  }

  cycle({ now, observe, time = untimed }: CycleOptions): CycleResult {
    const { cluster, conf } = this.context;
    cluster.compact();
    return cluster.journal.whatIf(() => {
      hideIgnoredStorage(this.context);
      const session = new Session(this.context, now);
      try {
        session.tiers = new Tiers(this.openPlugins(session, time), session.behaviour);
        const search = new NodeSearch(session, this.sampler, observe);
        for (const { name, arguments: args } of conf.actions)
          time('action', name, () => ACTIONS.get(name)?.(session, search, args));
        const result = resultOf(session);
        for (const close of session.tiers.all('close')) close();
        return result;
      } finally {
        session.isClosed = true;
      }
    });
  }

  private openPlugins(session: Session, time: typeof untimed): OpenPlugin[][] {
    const opened = new Map<string, Hooks>();
    return session.conf.tiers.map((tier) =>
      tier.map((conf) => ({
        conf,
        hooks: getOrCreate(opened, conf.name, () =>
          time('plugin', conf.name, () => this.plugins.get(conf.name)?.(session, conf) ?? {}),
        ),
      })),
    );
  }
}

/** Removes the storage objects that the flags say to ignore. The journal restores them after the cycle. */
function hideIgnoredStorage({ cluster, options: { csiStorage, ignoredProvisioners } }: SchedulerContext): void {
  const { objects } = cluster;
  for (const { metadata } of csiStorage ? [] : [...objects.list('CSIDriver')])
    cluster.delete('CSIDriver', metadata.name);
  for (const node of ignoredProvisioners.length > 0 ? [...objects.list('CSINode')] : []) {
    const drivers = node.spec?.drivers?.filter(({ name }) => !ignoredProvisioners.includes(name));
    if (drivers?.length !== node.spec?.drivers?.length) cluster.set({ ...node, spec: { drivers } });
  }
}
