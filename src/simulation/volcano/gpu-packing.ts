// Whether binpack should weigh a cluster's GPUs. That packs them, but can strand some on nodes that run out of cpu or memory.
import { sumOf } from '../../base/collections.ts';
import { formatCount } from '../../base/text.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import type { Resource } from '../../cluster/resources.ts';
import type { VolcanoConfig } from '../../config/volcano/load.ts';
import { findPlugin, namesIn, type ResolvedPlugin } from '../../config/volcano/resolved.ts';
import { RULES } from '../../config/volcano/rules.ts';
import type { Finding } from '../../documents/finding.ts';
import { Findings } from '../../documents/findings.ts';
import { isExtendedResource } from '../../kube/validation.ts';
import { completeSetup, schedulerNamesOf } from '../setup.ts';
import { Simulation } from '../simulation.ts';

const WEIGHT = 10;

/** Replays Volcano's pods with and without the weight, and warns only if it helps. `now` is in epoch milliseconds. */
export function gpuPackingFindings(config: VolcanoConfig, cluster: Cluster, now: number): Finding[] {
  const findings = new Findings(config.document, RULES);
  const binpack = findPlugin(config.resolved, 'binpack');
  if (!binpack?.enabled.has('nodeOrder')) return [];
  const listed = namesIn(binpack.arguments['binpack.resources']);
  for (const resource of cluster.resources) {
    const { name, largest } = resource;
    if (largest === 0 || !isExtendedResource(name) || !/gpu/i.test(name) || listed.includes(name)) continue;
    const before = replay(config, cluster, resource, now);
    const after = replay(weighing(config, binpack, [...listed, name]), cluster, resource, now);
    const helps =
      after.pending <= before.pending && (after.used - before.used || after.freeNodes - before.freeNodes) > 0;
    const shift = (figure: keyof typeof before): string =>
      `${formatCount(before[figure])} → ${formatCount(after[figure])}`;
    const figures = `in use ${shift('used')}, nodes with all of it free ${shift('freeNodes')}, pods pending ${shift('pending')}`;
    findings.report('unweighed-gpu', {
      path: [...binpack.path, 'name'],
      severity: helps ? 'warning' : 'info',
      message: `binpack does not weigh ${name}, and a replay with a weight of ${WEIGHT} does ${helps ? '' : 'no '}better: ${figures}`,
      hint: helps
        ? `Add ${name} to the argument binpack.resources, and set binpack.resources.${name}: ${WEIGHT}.`
        : 'Leave it as it is.',
    });
  }
  return findings.list;
}

/** The last of `names` is the new one. */
function weighing(config: VolcanoConfig, binpack: ResolvedPlugin, names: readonly string[]): VolcanoConfig {
  const added = { 'binpack.resources': names.join(), [`binpack.resources.${names.at(-1)}`]: WEIGHT };
  const tiers = config.resolved.tiers.map((tier) =>
    tier.map((plugin) => (plugin === binpack ? { ...plugin, arguments: { ...plugin.arguments, ...added } } : plugin)),
  );
  return { ...config, resolved: { ...config.resolved, tiers } };
}

function replay(
  config: VolcanoConfig,
  cluster: Cluster,
  resource: Resource,
  now: number,
): Record<'used' | 'freeNodes' | 'pending', number> {
  return cluster.journal.whatIf(() => {
    const scenario = { replay: new Set(schedulerNamesOf(config)) };
    new Simulation(cluster, completeSetup([config], undefined), scenario, { seed: 1, now }).run();
    const { allocatable, requested } = resource;
    const having = cluster.nodes.filter(({ index }) => allocatable[index]! > 0);
    return {
      used: sumOf(having, ({ index }) => requested[index]!),
      freeNodes: having.filter(({ index }) => requested[index] === 0).length,
      pending: cluster.pendingPods().length,
    };
  });
}
