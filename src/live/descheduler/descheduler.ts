import { OperationError } from '../../base/errors.ts';
import type { ResolvedPolicy } from '../../config/descheduler/resolved.ts';
import type { ResolvedScheduler } from '../../config/kube-scheduler/resolved.ts';
import type { Eviction } from '../../engine/descheduler/evictor.ts';
import { connect, type ApiClient } from '../client/client.ts';
import { ClusterMirror } from '../cluster-mirror.ts';
import type { Daemon } from '../daemon.ts';
import { whileLeading } from '../election/election.ts';
import { EventRecorder } from '../events.ts';
import { whenSynced } from '../informer.ts';
import { pause } from '../time.ts';
import { BackgroundEvictions } from './background.ts';
import { LiveCycle } from './live-cycle.ts';
import { Measurer } from './measurer.ts';
import type { Metrics } from './metrics.ts';
import { Pace } from './pace.ts';
import type { Settings } from './settings.ts';
import { checkAccess, kindsToWatch } from './watched-kinds.ts';

export interface DeschedulerOptions {
  policy: ResolvedPolicy;
  /** Given when a pod may go only if it has a destination. */
  schedulers: readonly ResolvedScheduler[] | undefined;
  settings: Settings;
  metrics: Metrics;
  /** Told of each pod that a dry run would evict. */
  onDryRun: (eviction: Eviction) => void;
}

/** Runs one cycle, or one in each interval for as long as this replica leads. */
export async function deschedule(daemon: Daemon, client: ApiClient, options: DeschedulerOptions): Promise<void> {
  const { policy, schedulers, settings, metrics } = options;
  const { intervalMs, election, isDryRun } = settings;
  const { logger } = daemon;
  const kinds = [...kindsToWatch(policy, schedulers !== undefined)];
  await checkAccess(client, kinds, daemon.signal);

  const mirror = new ClusterMirror(client, { kinds: Object.fromEntries(kinds.map((kind) => [kind, {}])), logger });
  const measurer = new Measurer(client, policy, logger);
  daemon.background((signal) => mirror.run(signal));
  daemon.background((signal) => measurer.keepSampling(signal));
  const shared = {
    policy,
    schedulers,
    mirror,
    logger,
    metrics,
    events: isDryRun ? undefined : await startEvents(daemon, settings, mirror),
    notifiesOfFailures: policy.settings.evictionFailureEventNotification === true,
    background: settings.evictsInBackground ? new BackgroundEvictions() : undefined,
    onDryRun: isDryRun ? options.onDryRun : undefined,
  };

  await whileLeading(daemon, client, election, async (term) => {
    const pace = election && new Pace(term, election, logger);
    await pause((await pace?.waitMs(intervalMs)) ?? 0, term.signal);
    while (await whenSynced([mirror], term.signal)) {
      const started = performance.now();
      const cycle = new LiveCycle({ ...shared, term, pace });
      await cycle.run(await measurer.measure(term.signal));
      if (intervalMs === 0) return checkSingleCycle(cycle);
      await pause(Math.max(0, started + intervalMs - performance.now()), term.signal);
    }
  });
}

/** On a rate limit of their own, so that events neither slow evictions nor fall behind them. */
async function startEvents(daemon: Daemon, { connection }: Settings, mirror: ClusterMirror): Promise<EventRecorder> {
  const client = await connect(connection);
  daemon.defer(() => client.close());
  const events = new EventRecorder(client, {
    component: 'sigs.k8s.io.descheduler',
    api: 'events.k8s.io',
    objects: mirror.watched,
    logger: daemon.logger,
  });
  daemon.defer(() => events.close());
  return events;
}

/** A Job runs a failed pod again, so a cycle that has used some of its limits does not fail. */
function checkSingleCycle({ tally }: LiveCycle): void {
  if (tally.failures === 0 || tally.evicted > 0) return;
  throw new OperationError('the cycle failed, and evicted nothing', { hint: 'The log above says why.' });
}
