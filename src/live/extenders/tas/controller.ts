import { Counter, Gauge, type Registry } from 'prom-client';
import { InputError, StowageError } from '../../../base/errors.ts';
import { normalizeAs } from '../../../snapshot/normalize.ts';
import { nodeLabelOf } from '../../../config/tas/labels.ts';
import { policyNameOfLabel } from '../../../engine/extenders/tas/node-labels.ts';
import { metricNamesOf, type Telemetry } from '../../../engine/extenders/tas/strategies.ts';
import { objectKey } from '../../../kube/objects/meta.ts';
import { RESOURCES } from '../../../kube/objects/resources.ts';
import { TAS_STRATEGIES, type TasPolicy } from '../../../kube/objects/telemetry.ts';
import { apiPath, type ApiClient } from '../../client/client.ts';
import { isApiError } from '../../client/errors.ts';
import type { Daemon } from '../../daemon.ts';
import { Informer } from '../../informer.ts';
import { pause } from '../../time.ts';
import { readNodeMetric } from '../custom-metrics.ts';
import type { TasFlags } from './flags.ts';
import { MetricCache } from './metric-cache.ts';
import { misspeltFilter } from './misspelt-filter.ts';
import { labelledNode, patchFor, type LabelledNode, type NodePatch } from './node-patch.ts';
import type { TasState } from './routes.ts';

/** A call may wait for a first reading, and the scheduler gives it 5 s. */
const READING_MS = 4000;
const PATCH_MS = 10_000;
const PATCHES_AT_ONCE = 16;
const REPEAT_WARNING_MS = 60_000;

/** Follows the cluster's policies and metrics, and is the one owner of TAS's writes to nodes. */
export class TasController implements TasState {
  readonly #daemon: Daemon;
  readonly #client: ApiClient;
  readonly #periodMs: number;
  readonly #policies: Informer<TasPolicy>;
  readonly #nodes: Informer<LabelledNode>;
  readonly #metrics: MetricCache;
  readonly #patches: Counter<'result'>;
  readonly #warnedAt = new Map<string, number>();
  #hasPolicies = false;

  constructor(daemon: Daemon, client: ApiClient, flags: TasFlags, registry: Registry) {
    const { logger, signal } = daemon;
    const registers = [registry];
    this.#daemon = daemon;
    this.#client = client;
    this.#periodMs = flags.syncPeriod;
    const policies = new Gauge({ name: 'stowage_tas_policies', help: 'Policies in force.', registers });
    const failures = new Counter({
      name: 'stowage_tas_metric_failures_total',
      help: 'Readings of a custom metric that failed, or found no fresh value.',
      registers,
    });
    this.#patches = new Counter({
      name: 'stowage_tas_node_patches_total',
      help: "Attempts to change a node's labels, by result.",
      labelNames: ['result'],
      registers,
    });
    this.#nodes = new Informer(client, {
      resource: RESOURCES.Node,
      reduce: (raw) => labelledNode(raw.metadata),
      logger,
    });
    this.#policies = new Informer(client, {
      resource: RESOURCES.TASPolicy,
      reduce: (raw) => this.#checked(normalizeAs('TASPolicy', raw)),
      onChange: (before, after) => {
        policies.inc((after ? 1 : 0) - (before ? 1 : 0));
        if (after) this.#announce(after);
        else logger.info({ policy: objectKey(before!.metadata) }, 'Removed a policy');
      },
      optional: true,
      logger,
    });
    this.#metrics = new MetricCache({
      read: (name) => readNodeMetric(client, name, { signal, retries: 0, timeoutMs: READING_MS }),
      onTrouble: (metric, err) => {
        failures.inc();
        this.#warn(metric, { metric, err }, err ? 'Cannot read a metric' : 'No node has a fresh value of a metric');
      },
      now: Date.now,
      maxAgeMs: flags.metricMaxAge,
    });
  }

  /** Once it has had the policies, it answers from them through any outage of the API server. */
  whyNotReady(): string | undefined {
    this.#hasPolicies ||= this.#policies.synced;
    return this.#hasPolicies ? undefined : 'the policies have not been read yet';
  }

  policy(key: string): TasPolicy | undefined {
    return this.#policies.get(key);
  }

  telemetry(metricNames: readonly string[]): Promise<Telemetry> {
    return this.#metrics.current(metricNames);
  }

  /** Until the daemon must stop. Labelling has a loop of its own, so that a long pass does not let the metrics age. */
  async run(): Promise<void> {
    const daemon = this.#daemon;
    daemon.background((signal) => this.#policies.run(signal));
    daemon.background((signal) => this.#nodes.run(signal));
    daemon.background(() => this.#eachPeriod(() => this.#metrics.refresh(new Set(this.#metricNames()))));
    await this.#eachPeriod(() => this.#labelNodes());
  }

  async #eachPeriod(work: () => Promise<void>): Promise<void> {
    const { signal } = this.#daemon;
    while (!signal.aborted) {
      const isReady = this.whyNotReady() === undefined;
      if (isReady) await work();
      await pause(isReady ? this.#periodMs : 50, signal);
    }
  }

  #metricNames(): string[] {
    return [...this.#policies.values()].flatMap((policy) => metricNamesOf(policy));
  }

  async #labelNodes(): Promise<void> {
    const policies = [...this.#policies.values()];
    const telemetry = await this.#metrics.current(this.#metricNames());
    const nodes = this.#nodes.values();
    const work = async (): Promise<void> => {
      for (let next = nodes.next(); !next.done; next = nodes.next()) {
        if (this.#daemon.signal.aborted || !this.#policies.synced || !this.#nodes.synced) return;
        const patch = patchFor(next.value, policies, telemetry);
        if (patch) await this.#patch(next.value.name, patch);
      }
    };
    await Promise.all(Array.from({ length: PATCHES_AT_ONCE }, work));
  }

  async #patch(node: string, metadata: NodePatch): Promise<void> {
    try {
      await this.#client.patch(
        apiPath(RESOURCES.Node, { name: node }),
        { metadata },
        { timeoutMs: PATCH_MS, retries: 0 },
      );
      this.#patches.inc({ result: 'success' });
      this.#daemon.logger.info({ node, labels: metadata.labels }, "Changed a node's labels");
    } catch (error) {
      if (!(error instanceof StowageError)) throw error;
      if (isApiError(error, 404)) return;
      this.#patches.inc({ result: 'error' });
      this.#warn('/nodes', { node, err: error }, "Cannot change a node's labels; trying again next period");
    }
  }

  /** Throws, so that the informer keeps the last good version, if this one would lose its filter. */
  #checked(policy: TasPolicy): TasPolicy {
    const [problem, last] = [misspeltFilter(policy), this.#policies.get(objectKey(policy.metadata))];
    if (problem && last && last.metadata.uid === policy.metadata.uid && !misspeltFilter(last))
      throw new InputError(problem, { hint: `The strategies are ${TAS_STRATEGIES.join(', ')}.` });
    return policy;
  }

  /** Names what in a policy will have no effect. The rest of it applies. */
  #announce({ metadata, spec }: TasPolicy): void {
    const { logger } = this.#daemon;
    const [policy, { name }] = [objectKey(metadata), metadata];
    logger.info({ policy, strategies: Object.keys(spec.strategies) }, 'Loaded a policy');
    const strategies = Object.keys(spec.strategies).filter((each) => !TAS_STRATEGIES.some((known) => known === each));
    if (strategies.length > 0) logger.warn({ policy, strategies }, 'Passing over unknown strategies');
    const written = spec.strategies['labeling']?.rules.flatMap((rule) => rule.labels ?? []) ?? [];
    const labels = written.filter((label) => !nodeLabelOf(name, label));
    if (labels.length > 0) logger.warn({ policy, labels }, 'Passing over labels that are not valid');
    const isTaken = ({ labels }: LabelledNode): boolean =>
      Object.hasOwn(labels, name) && !policyNameOfLabel(name, labels[name]!);
    if (spec.strategies['deschedule'] && [...this.#nodes.values()].some(isTaken))
      logger.warn({ policy }, 'Some nodes have another label of this name; they will not be marked as violating');
  }

  #warn(subject: string, details: object, message: string): void {
    for (const [each, at] of this.#warnedAt)
      if (performance.now() - at >= REPEAT_WARNING_MS) this.#warnedAt.delete(each);
    if (this.#warnedAt.has(subject)) return;
    this.#warnedAt.set(subject, performance.now());
    this.#daemon.logger.warn(details, message);
  }
}
