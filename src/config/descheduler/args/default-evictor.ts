import { ownValue } from '../../../base/collections.ts';
import { didYouMean } from '../../../base/suggest.ts';
import { formatCount } from '../../../base/text.ts';
import { HARMLESS } from '../../../documents/findings.ts';
import { SYSTEM_CRITICAL_PRIORITY, SYSTEM_PRIORITIES } from '../../../kube/objects/policy.ts';
import { parseSelector } from '../../../kube/selector-syntax.ts';
import { list, struct } from '../../schema/collections.ts';
import { boolean, int32, optionalDuration, string } from '../../schema/scalars.ts';
import type { Infer } from '../../schema/schema.ts';
import { labelSelector } from '../../schema/selectors.ts';
import type { Behaviours } from '../releases.ts';
import { strings, uint } from '../schema.ts';
import { argsType, checkChoices, type ArgsContext, type Report } from './args-type.ts';
import { checkLabelSelector, SELECTOR_HINT } from './scope.ts';

/** Each protection that is on by default, with the deprecated flag that lifts it. */
const DEFAULT_PROTECTIONS = {
  PodsWithLocalStorage: 'evictLocalStoragePods',
  SystemCriticalPods: 'evictSystemCriticalPods',
  FailedBarePods: 'evictFailedBarePods',
  DaemonSetPods: 'evictDaemonSetPods',
} as const;
const EXTRA_PROTECTIONS = {
  PodsWithPVC: 'ignorePvcPods',
  PodsWithoutPDB: 'ignorePodsWithoutPDB',
  PodsWithResourceClaims: undefined,
} as const;
const FLAGS = { ...DEFAULT_PROTECTIONS, ...EXTRA_PROTECTIONS };

export type Protection = keyof typeof FLAGS;

const FIELDS = {
  nodeSelector: string,
  labelSelector,
  namespaceLabelSelector: labelSelector,
  priorityThreshold: struct({ value: int32, name: string }),
  nodeFit: boolean,
  minReplicas: uint,
  minPodAge: optionalDuration,
  noEvictionPolicy: string,
  podProtections: struct({
    extraEnabled: strings,
    defaultDisabled: strings,
    config: struct({ PodsWithPVC: struct({ protectedStorageClasses: list(struct({ name: string })) }) }),
  }),
  evictLocalStoragePods: boolean,
  evictDaemonSetPods: boolean,
  evictSystemCriticalPods: boolean,
  ignorePvcPods: boolean,
  ignorePodsWithoutPDB: boolean,
  evictFailedBarePods: boolean,
};

/** `priorityThreshold` keeps its `name` only when there was no cluster to look it up in. */
export type EvictorArgs = { [Name in keyof typeof FIELDS]?: Infer<(typeof FIELDS)[Name]> };

/** Whether the protection is on, by the lists or by the deprecated flags. */
export function protects(args: EvictorArgs, protection: Protection): boolean {
  const { defaultDisabled = [], extraEnabled = [] } = args.podProtections ?? {};
  const flag = FLAGS[protection];
  const isFlagged = flag !== undefined && args[flag] === true;
  return protection in DEFAULT_PROTECTIONS
    ? !isFlagged && !defaultDisabled.includes(protection)
    : isFlagged || extraEnabled.includes(protection);
}

/** The flag that stands for an item of one of the lists of `podProtections`. */
export function flagOfProtection(protection: string, list: string): string | undefined {
  return ownValue<string | undefined>(list === 'defaultDisabled' ? DEFAULT_PROTECTIONS : EXTRA_PROTECTIONS, protection);
}

/** The selector of namespaces, if the release acts on it. */
export function namespaceSelectorOf(
  { namespaceLabelSelector: selector }: EvictorArgs,
  behaviours: Behaviours,
): EvictorArgs['namespaceLabelSelector'] {
  return behaviours.namespaceSelectorNeedsLabels && Object.keys(selector?.matchLabels ?? {}).length === 0
    ? undefined
    : selector;
}

export const DEFAULT_EVICTOR = argsType({
  points: ['filter', 'preevictionfilter'],
  fields: FIELDS,
  check(args, report, context) {
    const { priorityThreshold, noEvictionPolicy } = args;
    if (priorityThreshold?.value !== undefined && priorityThreshold.name) {
      report(
        'invalid-args',
        ['priorityThreshold'],
        'priorityThreshold has both value and name',
        'Keep one of the two.',
      );
    }
    if (noEvictionPolicy && noEvictionPolicy !== 'Preferred' && noEvictionPolicy !== 'Mandatory') {
      report(
        'invalid-args',
        ['noEvictionPolicy'],
        `"${noEvictionPolicy}" is not a noEvictionPolicy`,
        'Use Preferred or Mandatory.',
      );
    }
    checkProtections(args, report);
    if (!context.isUsed) return;
    checkLabelSelector(args.labelSelector, 'labelSelector', report);
    checkLabelSelector(args.namespaceLabelSelector, 'namespaceLabelSelector', report);
    checkThreshold(args, report, context);
    checkEffects(args, report, context);
  },
  fill(args, context): EvictorArgs {
    const value = context.isUsed ? thresholdOf(args, context) : undefined;
    return value === undefined ? {} : { priorityThreshold: { value } };
  },
});

function thresholdOf(
  { priorityThreshold: { value, name } = {} }: EvictorArgs,
  { priorityClasses }: ArgsContext,
): number | undefined {
  return value ?? (name ? (priorityClasses?.get(name) ?? SYSTEM_PRIORITIES.get(name)) : SYSTEM_CRITICAL_PRIORITY);
}

function checkThreshold(args: EvictorArgs, report: Report, context: ArgsContext): void {
  const { name = '', value: written } = args.priorityThreshold ?? {};
  const path = ['priorityThreshold', written === undefined ? 'name' : 'value'];
  const value = thresholdOf(args, context);
  if (value !== undefined && value > SYSTEM_CRITICAL_PRIORITY) {
    const message = `the threshold is ${formatCount(value)}, and the most allowed is ${formatCount(SYSTEM_CRITICAL_PRIORITY)}`;
    report(
      'priority-threshold',
      path,
      message,
      'To evict critical pods, put SystemCriticalPods in podProtections.defaultDisabled.',
    );
  } else if (value === undefined && context.priorityClasses) {
    const hint =
      didYouMean(name, context.priorityClasses.keys()) ?? 'Create the class, or give the threshold as a value.';
    report('priority-threshold', path, `the cluster has no PriorityClass "${name}"`, hint);
  } else if (value === undefined) {
    const hint =
      'Give --snapshot with the PriorityClasses in it, or --kubeconfig. The descheduler exits if the class is missing.';
    report('unchecked', path, `the PriorityClass "${name}" is unchecked`, hint);
  }
}

function checkProtections(args: EvictorArgs, report: Report): void {
  const { defaultDisabled = [], extraEnabled = [], config } = args.podProtections ?? {};
  for (const [protection, flag] of Object.entries(FLAGS)) {
    if (!flag || !args[flag] || defaultDisabled.length + extraEnabled.length === 0) continue;
    const hint = `Remove it, and put ${protection} in podProtections.${protection in DEFAULT_PROTECTIONS ? 'defaultDisabled' : 'extraEnabled'}.`;
    report('invalid-args', [flag], `the deprecated ${flag} cannot be used beside the lists of podProtections`, hint);
  }
  for (const [field, items, allowed] of [
    ['defaultDisabled', defaultDisabled, DEFAULT_PROTECTIONS],
    ['extraEnabled', extraEnabled, EXTRA_PROTECTIONS],
  ] as const) {
    checkChoices(items, Object.keys(allowed), ['podProtections', field], report);
    for (const [index, item] of items.entries()) {
      if (items.indexOf(item) < index)
        report('invalid-args', ['podProtections', field, index], `${item} is listed twice`, 'Keep one.');
    }
  }
  if (!extraEnabled.includes('PodsWithPVC')) return;
  for (const [index, { name }] of (config?.PodsWithPVC?.protectedStorageClasses ?? []).entries()) {
    const path = ['podProtections', 'config', 'PodsWithPVC', 'protectedStorageClasses', index];
    if (!name) report('invalid-args', path, 'a protected storage class has no name', 'Write it as "- name: CLASS".');
  }
}

function checkEffects(args: EvictorArgs, report: Report, { behaviours }: ArgsContext): void {
  const { nodeSelector, nodeFit, priorityThreshold, podProtections } = args;
  if (nodeSelector && !nodeFit) {
    const hint =
      "Set nodeFit: true. To choose the nodes that pods are evicted from, use the policy's own nodeSelector.";
    report(
      'no-effect',
      ['nodeSelector'],
      'this nodeSelector only narrows the nodes that nodeFit tries, and nodeFit is off',
      hint,
    );
  } else if (nodeSelector && !parseSelector(nodeSelector)) {
    report(
      'evicts-nothing',
      ['nodeSelector'],
      `"${nodeSelector}" is not a selector, so nodeFit spares every pod`,
      SELECTOR_HINT,
    );
  }
  if ((priorityThreshold?.name || priorityThreshold?.value !== undefined) && !protects(args, 'SystemCriticalPods')) {
    const message =
      'lifting the SystemCriticalPods protection also lifts priorityThreshold: pods of any priority are evicted';
    report('no-effect', ['priorityThreshold'], message, 'Keep the protection, or remove the threshold.');
  }
  if (args.minReplicas === 1)
    report(
      'no-effect',
      ['minReplicas'],
      'a minReplicas of 1 protects nothing',
      'To spare single pods, use 2.',
      HARMLESS,
    );
  if (podProtections?.config?.PodsWithPVC && !protects(args, 'PodsWithPVC')) {
    report(
      'no-effect',
      ['podProtections', 'config'],
      'the PodsWithPVC protection is configured but not on',
      'Add PodsWithPVC to podProtections.extraEnabled.',
    );
  }
  if (args.namespaceLabelSelector?.matchExpressions?.length && !namespaceSelectorOf(args, behaviours)) {
    const message =
      'before 0.36, a namespaceLabelSelector without matchLabels is ignored, so pods of every namespace are evicted';
    report('no-effect', ['namespaceLabelSelector'], message, 'Add matchLabels, or run 0.36 or later.');
  }
  if (behaviours.seesNoBudgets && protects(args, 'PodsWithoutPDB')) {
    report(
      'budget-defect',
      args.ignorePodsWithoutPDB
        ? ['ignorePodsWithoutPDB']
        : ['podProtections', 'extraEnabled', podProtections?.extraEnabled?.indexOf('PodsWithoutPDB') ?? 0],
      'from 0.35 the descheduler never loads the disruption budgets, so with this protection it evicts no pod at all',
      'Stowage simulates and runs it as documented: only pods without a budget are spared.',
    );
  }
}
