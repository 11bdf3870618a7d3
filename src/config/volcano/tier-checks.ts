// Rules about plugins that are each sound, but not together.
import { ownValue } from '../../base/collections.ts';
import { inReleases, type Release } from '../../kube/release.ts';
import { PLUGINS } from './registry.ts';
import { findPlugin, namesIn, type ResolvedPlugin, type ResolvedVolcano } from './resolved.ts';
import { FALLS_BACK, type Context } from './rules.ts';
import { switchKey, type SwitchName } from './switches.ts';

type Check = (conf: ResolvedVolcano, context: Context) => void;

const DECISIONS: readonly { step: SwitchName; action: string; outcome: string }[] = [
  { step: 'jobEnqueued', action: 'enqueue', outcome: 'is never asked whether a group may be enqueued' },
  { step: 'preemptable', action: 'preempt', outcome: 'cannot spare a pod from preempt once that tier names victims' },
  { step: 'reclaimable', action: 'reclaim', outcome: 'cannot spare a pod from reclaim once that tier names victims' },
];

function decides({ name, enabled }: ResolvedPlugin, step: SwitchName, release: Release): boolean {
  const { decides: steps = [], reclaims } = ownValue(PLUGINS, name) ?? {};
  const alsoReclaims = reclaims !== undefined && inReleases(release, reclaims) && enabled.has(reclaims.needs ?? step);
  return enabled.has(step) && (steps.includes(step) || (step === 'reclaimable' && alsoReclaims));
}

const shadowedPlugins: Check = ({ actions, tiers, release }, { findings }) => {
  for (const { step, action, outcome } of DECISIONS) {
    if (!actions.some(({ name }) => name === action)) continue;
    const [first = [], ...later] = tiers
      .map((tier) => tier.filter((plugin) => decides(plugin, step, release)))
      .filter((tier) => tier.length > 0);
    const names = first.map(({ name }) => name);
    for (const { name, path } of later.flat().filter(({ name }) => !names.includes(name))) {
      const message = `${name} is shadowed by an earlier tier (${names.join(', ')}): it ${outcome}`;
      const hint = `Put them in one tier, where all must agree, or set ${switchKey(step)}: false on the side that should not decide.`;
      findings.add('shadowed-plugin', [...path, 'name'], message, hint);
    }
  }
};

const hierarchyConflict: Check = ({ tiers }, { findings }) => {
  for (const tier of tiers) {
    const drf = tier.find(({ name, enabled }) => name === 'drf' && enabled.has('hierarchy'));
    if (!drf || !tier.some(({ name }) => name === 'proportion')) continue;
    const message = `drf with enableHierarchy conflicts with proportion in the same tier: ${FALLS_BACK}`;
    findings.add(
      'hierarchy-conflict',
      [...drf.path, 'enableHierarchy'],
      message,
      'Remove proportion, or turn enableHierarchy off.',
    );
  }
};

const twoShareSources: Check = (conf, { findings }) => {
  const capacity = findPlugin(conf, 'capacity');
  if (!capacity || !findPlugin(conf, 'proportion')) return;
  const message = "proportion and capacity both limit queues, so a queue cannot borrow past proportion's share";
  findings.add(
    'conflicting-plugins',
    [...capacity.path, 'name'],
    message,
    'Keep one: proportion shares by weight, capacity by spec.deserved.',
  );
};

const deviceModes: Check = (conf, { findings }) => {
  const plugin = findPlugin(conf, 'deviceshare');
  const modes = ['GPUSharingEnable', 'GPUNumberEnable', 'VGPUEnable']
    .map((mode) => `deviceshare.${mode}`)
    .filter((key) => plugin?.arguments[key] === true);
  if (!plugin || modes.length < 2) return;
  const message = `${modes.join(' and ')} cannot be on together: vc-scheduler exits in its first cycle`;
  findings.add('fatal-argument', [...plugin.path, 'arguments', modes[1]!], message, 'Turn on only one of them.');
};

/** tdm names a node's own record of a pod, and evicting that record fails an assertion about the node's resources. */
const tdmShuffle: Check = (conf, { findings }) => {
  const tdm = findPlugin(conf, 'tdm');
  if (!tdm?.enabled.has('victim') || !conf.actions.some(({ name }) => name === 'shuffle')) return;
  if (!Object.keys(tdm.arguments).some((key) => key.startsWith('tdm.revocable-zone.'))) return;
  findings.add(
    'tdm-shuffle',
    [...tdm.path, 'name'],
    'vc-scheduler crashes when shuffle evicts a pod from a revocable zone that has closed',
    `Set ${switchKey('victim')}: false on tdm, or remove shuffle. "stowage run scheduler" has no such fault.`,
  );
};

const unweighedGpus: Check = (conf, { findings }) => {
  const binpack = findPlugin(conf, 'binpack');
  if (!binpack?.enabled.has('nodeOrder') || namesIn(binpack.arguments['binpack.resources']).length > 0) return;
  findings.report('unweighed-gpu', {
    path: [...binpack.path, 'name'],
    severity: 'info',
    message: 'binpack weighs only cpu and memory, so it does not pack GPUs',
    hint: 'Listing nvidia.com/gpu in binpack.resources packs GPUs, but can strand some on nodes that run out of cpu or memory. Compare both confs with "stowage plan NEW --baseline OLD --replay".',
  });
};

export const TIER_CHECKS: readonly Check[] = [
  shadowedPlugins,
  hierarchyConflict,
  twoShareSources,
  deviceModes,
  tdmShuffle,
  unweighedGpus,
];
