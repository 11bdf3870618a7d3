import type { ClusterApi } from '../../apiserver/cluster-api.ts';
import { getOrCreate } from '../../base/collections.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import type { ResolvedExtender, ResolvedScheduler } from '../../config/kube-scheduler/resolved.ts';
import type { TopolvmNames } from '../../config/topolvm/names.ts';
import { DEFAULT_SETTINGS } from '../../config/topolvm/settings.ts';
import { findPlugin, type ResolvedVolcano } from '../../config/volcano/resolved.ts';
import { ExtenderChain } from '../../engine/extenders/chain.ts';
import { managesPod, namesResource, type Extender } from '../../engine/extenders/extender.ts';
import { recogniseExtender } from '../../engine/extenders/known.ts';
import { RemoteExtender, type ExtenderCaller } from '../../engine/extenders/remote.ts';
import { TasExtender } from '../../engine/extenders/tas/extender.ts';
import { TopolvmExtender } from '../../engine/extenders/topolvm/extender.ts';
import { CapacityTracker } from '../../engine/extenders/topolvm/capacity-tracker.ts';
import { volumePlanOf } from '../../engine/plugins/volumes/volume-binding.ts';
import type { VolcanoOptions } from '../../engine/volcano/options.ts';
import { EXTENDER, extenderUrlOf } from '../../engine/volcano/plugins/extender.ts';
import { TAS_RESOURCE } from '../../kube/objects/telemetry.ts';
import { placedWith, type Gap } from '../gaps/gap.ts';
import type { Setup } from '../setup.ts';
import { gapsInTelemetry, labelNodes } from './telemetry.ts';

export interface ExtenderScenario {
  /** The extenders that answer no call: `tas`, `topolvm`, a `urlPrefix` or `all`. */
  down?: readonly string[];
  /** Reaches the extenders that Stowage does not know. Without it, they take no part. */
  call?: ExtenderCaller;
}

export function extendersOf(setup: Setup): ResolvedExtender[] {
  return setup.flatMap((config) => (config.kind === 'kube-scheduler' ? config.resolved.extenders : []));
}

/** Whether one of the words of `ExtenderScenario.down` means this extender. */
export function isNamedBy(config: ResolvedExtender, word: string): boolean {
  return word === recogniseExtender(config)?.kind || namesUrl(word, config.urlPrefix);
}

export function namesUrl(word: string, urlPrefix: string): boolean {
  const bare = (url: string): string => url.replace(/\/+$/, '');
  return word === 'all' || bare(word) === bare(urlPrefix);
}

/** The `urlPrefix` of the conf's extender plugin. */
export function volcanoExtenderOf(conf: ResolvedVolcano): string | undefined {
  const plugin = findPlugin(conf, EXTENDER);
  return plugin && extenderUrlOf(plugin.arguments);
}

/** The extenders of a setup, for one simulation. Make it before any scenario changes the cluster. */
export class SimulatedExtenders {
  private readonly scenario: ExtenderScenario;
  private readonly api: ClusterApi;
  private readonly cluster: Cluster;
  private readonly setup: Setup;
  private readonly trackers = new Map<TopolvmNames, CapacityTracker>();
  private readonly extenders: ReadonlyMap<ResolvedExtender, Extender | undefined>;

  constructor(api: ClusterApi, setup: Setup, scenario: ExtenderScenario = {}) {
    this.scenario = scenario;
    this.api = api;
    this.cluster = api.cluster;
    this.setup = setup;
    this.extenders = new Map(extendersOf(setup).map((config) => [config, this.model(config, scenario)]));
    for (const tracker of this.trackers.values()) {
      api.watchBindings((pod, node, reservations) => tracker.recordBinding(pod, node, volumePlanOf(reservations)));
    }
  }

  /** Once the scenario's objects are in: submits the setup's policies, and lets TAS label the nodes. */
  start(): void {
    const policies = this.setup.filter((config) => config.kind === 'tas');
    for (const { resolved } of policies) this.api.apply(resolved);
    // Labelling needs no scheduler, so a policy among the configs is enough to say that TAS runs.
    const tas = [...this.extenders.values()].filter((each) => each instanceof TasExtender);
    if (tas.length > 0 ? tas.some(({ isDown }) => !isDown) : policies.length > 0) labelNodes(this.api);
  }

  /** Undefined for a scheduler without extenders. */
  chainFor({ extenders, features }: ResolvedScheduler): ExtenderChain | undefined {
    const taking = extenders.flatMap((config) => this.extenders.get(config) ?? []);
    return taking.length > 0 ? new ExtenderChain(taking, features) : undefined;
  }

  /** A real extender is told of nothing that a simulation does. One that is down can safely be. */
  forVolcano(conf: ResolvedVolcano): VolcanoOptions['extender'] {
    const { down = [], call } = this.scenario;
    const url = volcanoExtenderOf(conf);
    if (url === undefined) return undefined;
    if (down.some((word) => namesUrl(word, url))) return { call: undefined, sendsEvents: true };
    return call && { call, sendsEvents: false };
  }

  notModelled({ extenders, profiles }: ResolvedScheduler): Gap[] {
    const names = profiles.map(({ schedulerName }) => schedulerName);
    return [...extenders.flatMap((config) => this.gapsOf(config, names)), ...this.uncalled()];
  }

  /** The configs of an extender that no scheduler calls. */
  private uncalled(): Gap[] {
    return this.setup
      .filter(
        ({ kind }) =>
          (kind === 'tas' || kind === 'topolvm') && !extendersOf(this.setup).some((config) => isNamedBy(config, kind)),
      )
      .map(({ kind, file }) => ({
        kind: 'extender',
        name: kind,
        message: `no scheduler config here has the extender ${kind}, so ${file} filters and scores no node`,
        touches: placedWith(({ spec, signature }) =>
          kind === 'tas' ? namesResource(spec, TAS_RESOURCE) : signature.specInfo.storage.length > 0,
        ),
      }));
  }

  private gapsOf(config: ResolvedExtender, schedulerNames: readonly string[]): Gap[] {
    const extender = this.extenders.get(config);
    if (extender?.isDown) return [];
    const touches = placedWith(
      (pod) =>
        schedulerNames.includes(pod.schedulerName) && (extender?.isInterested(pod) ?? managesPod(config, pod.spec)),
    );
    const gap = (problem: string): Gap[] => [
      { kind: 'extender', name: config.urlPrefix, message: `the extender ${config.urlPrefix} ${problem}`, touches },
    ];
    if (!extender) return gap('is taken to pass every node and to score none; --call-extenders asks it');
    const unasked = config.preemptVerb || config.bindVerb ? 'is taken to agree to every preemption and binding' : '';
    if (extender instanceof RemoteExtender) {
      if (extender.failure) return gap(`failed when it was called: ${extender.failure.error}`);
      return gap(
        `sees only the fields that a snapshot keeps, and no simulated placement${unasked && `; it ${unasked}`}`,
      );
    }
    return [
      ...(extender instanceof TasExtender ? gapsInTelemetry(this.cluster) : []),
      ...(unasked ? gap(unasked) : []),
    ];
  }

  private model(config: ResolvedExtender, { down = [], call }: ExtenderScenario): Extender | undefined {
    const isDown = down.some((word) => isNamedBy(config, word));
    const known = recogniseExtender(config);
    if (!known) return isDown || call ? new RemoteExtender(config, isDown ? undefined : call) : undefined;
    if (known.kind === 'tas') return new TasExtender(config, isDown, this.cluster.objects);
    const tracker = getOrCreate(this.trackers, known.names, () => new CapacityTracker(this.cluster, known.names));
    const settings = this.setup.find((each) => each.kind === 'topolvm')?.resolved ?? DEFAULT_SETTINGS;
    return new TopolvmExtender(config, isDown, tracker, settings);
  }
}
