import { error, harmlessWarning, info, warning, type Findings, type RuleTable } from '../../documents/findings.ts';
import type { Release } from '../../kube/release.ts';

export const RULES = {
  group: 'volcano',
  rules: {
    'wrong-type': error('A value is not of the type that its field takes.'),
    'unknown-action': error('An action is missing, empty or unknown. 1.12 and 1.13 skip it, so there it is a warning.'),
    'hierarchy-conflict': error('drf with enableHierarchy is in the same tier as proportion.'),
    'fatal-argument': error("A plugin's arguments load, and then stop the scheduler in its first cycle."),
    'invalid-flag': error('vc-scheduler exits on its command line.'),
    'unknown-field': warning('A key is dropped without a word.'),
    'duplicate-key': warning('A mapping sets a key twice, and the last one wins.'),
    'unknown-plugin': warning('A plugin is not in this release, and is skipped.'),
    'unknown-argument': warning('An argument is not one that its plugin or action reads.'),
    'ignored-argument': warning("An argument's value is passed over, so its default stays."),
    'no-effect': warning('A setting is accepted and then not used.'),
    'shadowed-plugin': harmlessWarning('An earlier tier decides before a plugin is asked.'),
    'conflicting-plugins': harmlessWarning('proportion and capacity both set the shares of queues.'),
    'tdm-shuffle': warning('vc-scheduler crashes when shuffle evicts a pod for tdm.'),
    'action-order': harmlessWarning('The actions never place a pod.'),
    'unweighed-gpu': harmlessWarning(
      'binpack does not weigh GPUs. It is a note unless `check` replays a cluster, and the weight helps.',
    ),
    'gang-over-share': warning('A gang needs more than its queue may hold.'),
    'unusable-queue': warning("A PodGroup's queue is missing, is not open, or is in a faulty tree."),
    'ignored-topology': warning('A PodGroup has a hard network topology, which nothing enforces.'),
    'ignored-flag': warning('An argument of vc-scheduler parses, but does not do what it seems to.'),
    'duplicate-plugin': info('A plugin is listed twice, and both entries run with the arguments of the last.'),
    'not-modelled': info('A plugin is checked, but neither simulated nor run by Stowage.'),
    'stowage-only': info('A plugin is one that `run scheduler` has, and vc-scheduler skips.'),
    'newer-release': info('The release is newer than any that Stowage knows.'),
  },
} satisfies RuleTable;

export type RuleName = keyof typeof RULES.rules;

/** What every check is given. */
export interface Context {
  release: Release;
  findings: Findings<RuleName>;
  /** Out-of-tree plugins that the binary has. */
  extraPlugins: readonly string[];
  /** vc-scheduler is started with `--plugins-dir`, whose contents are not known. */
  hasPluginsDir?: boolean;
  /** An image shows that the program is not `run scheduler`. */
  isVcScheduler?: boolean;
}

/** Ends the message of each fault that makes vc-scheduler reject the file. */
export const FALLS_BACK =
  'vc-scheduler rejects the whole file and keeps its previous conf, which at start is the default (enqueue, allocate, backfill)';
