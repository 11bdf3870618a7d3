// Faults with which a scheduler passes its probes and leads, yet binds no pods. The health gate cannot see them.
import { formatPath } from '../../documents/document.ts';
import type { Finding } from '../../documents/finding.ts';
import { sameValue, valueAt } from '../../documents/values.ts';
import type { HostView } from '../../host/files.ts';
import { extendersOf, type Extender } from '../../host/scheduler/extenders.ts';
import { probeExtenders } from '../../host/scheduler/probe.ts';
import type { SchedulerPod } from '../../host/scheduler/scheduler.ts';
import type { LoadedConfigs } from '../configs/load-configs.ts';
import { asError, silenceWarnings } from '../configs/silence.ts';

/** kube-scheduler starts with these, so `check` only warns of them. */
const BLOCKERS = new Set(
  ['missing-pre-step', 'matches-no-node', 'extender-url'].map((name) => `kube-scheduler/${name}`),
);

/** The findings of a config that is to be installed. A `stowage-ignore` comment keeps a blocker a warning. */
export function withBlockersAsErrors({ findings, sources }: LoadedConfigs): Finding[] {
  const unsilenced = new Set(silenceWarnings(findings, sources));
  return findings.map((each) => (BLOCKERS.has(each.rule) && unsilenced.has(each) ? asError(each, 'install') : each));
}

export interface ProbeRequest {
  /** Call every extender. */
  probe?: boolean;
  /** The health gate will vouch for the change, so a new or changed extender that every pod must pass is called anyway. */
  isGated?: boolean;
}

/** Calls the extenders of `after`. No answer from one that every pod must pass is an error, if the scheduler restarts. */
export async function probeFindings(
  view: HostView,
  before: SchedulerPod | undefined,
  after: SchedulerPod,
  { probe, isGated, restarts }: ProbeRequest & { restarts: boolean },
): Promise<Finding[]> {
  const [old, config] = [before, after].map((each) => each?.config?.document?.value);
  const isNew = ({ at }: Extender): boolean =>
    !extendersOf(old).some((each) => sameValue(valueAt(old, each.at), valueAt(config, at)));
  // A sidecar may be the extender, and start with the new pod.
  const blocksAll = ({ isMandatory, resources }: Extender): boolean =>
    restarts && isMandatory && resources.length === 0 && after.pod.spec.containers.length === 1;

  const called = extendersOf(config).filter((each) => probe || (isGated && blocksAll(each) && isNew(each)));
  return (await probeExtenders(view, after, called)).map((finding) => {
    const extender = called.find(({ at }) => finding.path.startsWith(formatPath(at)))!;
    if (finding.rule !== 'host/probe-failed' || !blocksAll(extender)) return finding;
    const hint = `Every pod must pass it, so none would be scheduled. ${finding.hint}`;
    return { ...finding, severity: 'error', hint: probe ? hint : `${hint} --no-wait leaves this call out.` };
  });
}
