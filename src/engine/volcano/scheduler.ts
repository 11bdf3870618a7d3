import { getOrCreate } from '../../base/collections.ts';
import type { Random } from '../../base/random.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import type { ResolvedVolcano } from '../../config/volcano/resolved.ts';
import { Sampler } from '../framework/sampler.ts';
import { behaviourOf } from './behaviour.ts';
import { resultOf } from './close.ts';
import { adapt } from './custom-plugin.ts';
import type { BatchPlugin, Hooks } from './hooks.ts';
import type { BatchOptions } from './options.ts';
import { ACTIONS, PLUGINS } from './registry.ts';
import type { CycleResult } from './result.ts';
import { Search, type Attempt } from './search.ts';
import { Session, type Setting } from './session.ts';
import { Tiers, type OpenPlugin } from './tiers.ts';

export interface CycleOptions {
  /** Epoch milliseconds. */
  now: number;
  /** Shown each search for a node, in the state in which it is made. */
  observe?: (attempt: Attempt) => void;
  /** Wraps the opening of each plugin and the run of each action, for a caller that keeps a clock. */
  time?: <T>(kind: 'plugin' | 'action', name: string, work: () => T) => T;
}

const untimed: NonNullable<CycleOptions['time']> = (_kind, _name, work) => work();

/** One vc-scheduler process with one conf. It decides and changes nothing: carrying a result out is the caller's part. */
export class BatchScheduler {
  private readonly setting: Setting;
  private readonly plugins: ReadonlyMap<string, BatchPlugin>;
  private readonly sampler: Sampler;

  constructor(cluster: Cluster, conf: ResolvedVolcano, options: BatchOptions, random: Random) {
    this.setting = { cluster, conf, options, random, behaviour: behaviourOf(conf.release) };
    this.plugins = new Map([...PLUGINS, ...options.plugins.map((plugin) => [plugin.name, adapt(plugin)] as const)]);
    this.sampler = new Sampler(cluster);
  }

  cycle({ now, observe, time = untimed }: CycleOptions): CycleResult {
    const { cluster, conf } = this.setting;
    cluster.compact();
    return cluster.journal.whatIf(() => {
      hideIgnoredStorage(this.setting);
      const session = new Session(this.setting, now);
      try {
        session.tiers = new Tiers(this.openPlugins(session, time), session.behaviour);
        const search = new Search(session, this.sampler, observe);
        for (const { name, arguments: args } of conf.actions)
          time('action', name, () => ACTIONS.get(name)?.(session, search, args));
        return resultOf(session);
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

/** Takes out, for the length of a cycle, what the flags tell the scheduler not to look at. */
function hideIgnoredStorage({ cluster, options: { csiStorage, ignoredProvisioners } }: Setting): void {
  const { objects } = cluster;
  for (const { metadata } of csiStorage ? [] : [...objects.list('CSIDriver')])
    cluster.delete('CSIDriver', metadata.name);
  for (const node of ignoredProvisioners.length > 0 ? [...objects.list('CSINode')] : []) {
    const drivers = node.spec?.drivers?.filter(({ name }) => !ignoredProvisioners.includes(name));
    if (drivers?.length !== node.spec?.drivers?.length) cluster.set({ ...node, spec: { drivers } });
  }
}
