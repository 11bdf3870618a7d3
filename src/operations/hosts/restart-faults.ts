import { describeImage } from '../../config/kube-scheduler/image.ts';
import type { Finding } from '../../documents/finding.ts';
import { Findings } from '../../documents/findings.ts';
import { checkStrayManifests } from '../../host/checks/static-pod.ts';
import { checkComponent } from '../../host/components/check.ts';
import { whyManaged } from '../../host/distributions.ts';
import type { Draft } from '../../host/draft.ts';
import type { HostView } from '../../host/files.ts';
import { checkScheduler } from '../../host/scheduler/checks/check-scheduler.ts';
import { HOST_RULES } from '../../host/scheduler/checks/rules.ts';
import { SCHEDULER, schedulerOf } from '../../host/scheduler/scheduler.ts';
import { componentOf, isRestarted, staticPodAt } from '../../host/static-pod.ts';
import { loadHostConfig, programFor } from './host.ts';

/** The pod starts in spite of these, but after a restart another pod may run, or lead, in its place. */
const DISPLACES_POD = new Set(['host/stray-manifest', 'host/shared-lease']);

/** The fault as it counts for a change that restarts its pod. */
export function onRestart(fault: Finding): Finding {
  return DISPLACES_POD.has(fault.rule) ? { ...fault, severity: 'error' } : fault;
}

/** An error if the manifest belongs to a distribution that would undo or ignore an edit. */
export function managedFindings(view: HostView, manifest: string): Finding[] {
  const staticPod = staticPodAt(view, manifest);
  const refusal = staticPod && whyManaged(view, manifest, staticPod);
  if (refusal === undefined || staticPod === undefined) return [];
  const findings = new Findings(staticPod.document, HOST_RULES);
  findings.add('managed-manifest', ['metadata', 'uid'], refusal.message, refusal.hint);
  return findings.list;
}

/**
 * The errors that would keep a manifest's pod from coming back as the draft describes it. There are none for a pod that
 * the draft leaves running. Of a pod that it adds or removes, only stray copies of the manifest are judged.
 */
export async function restartErrors(draft: Draft, manifest: string): Promise<Finding[]> {
  const faults = await faultsAfter(draft, manifest);
  return faults.map(onRestart).filter(({ severity }) => severity === 'error');
}

async function faultsAfter(draft: Draft, manifest: string): Promise<Finding[]> {
  const [before, after] = [staticPodAt(draft.host, manifest), staticPodAt(draft, manifest)];
  const staticPod = after ?? before;
  if (staticPod === undefined || !isRestarted(before, after)) return [];
  if (before === undefined || after === undefined) {
    const findings = new Findings(staticPod.document, HOST_RULES);
    checkStrayManifests(draft, manifest, staticPod, findings);
    return findings.list;
  }
  const image = after.container.image ?? '';
  const { release } = describeImage(image);
  if (componentOf(after) !== SCHEDULER || release === undefined) return checkComponent(draft, manifest, after);
  const scheduler = schedulerOf(draft, manifest, after);
  const { findings } = await loadHostConfig(scheduler, programFor(image, release, {}));
  return [...findings, ...checkScheduler(draft, scheduler, release, new Date())];
}
