import type { Finding } from '../../../documents/finding.ts';
import { Findings } from '../../../documents/findings.ts';
import type { Release } from '../../../kube/release.ts';
import { checkStaticPod } from '../../checks/static-pod.ts';
import type { HostView } from '../../files.ts';
import type { SchedulerPod } from '../scheduler.ts';
import { checkExtenders } from './extenders.ts';
import { checkFiles } from './files.ts';
import { checkFlags } from './flags.ts';
import { HOST_RULES } from './rules.ts';
import { checkSecrets } from './secrets.ts';
import { checkSharedLease } from './shared-lease.ts';

const CHECKS = [checkFlags, checkFiles, checkSecrets, checkExtenders, checkSharedLease];

/** What is wrong with a scheduler's manifest, config and host taken together. The config alone is judged elsewhere. */
export function checkScheduler(view: HostView, scheduler: SchedulerPod, release: Release, now: Date): Finding[] {
  const config = scheduler.config?.document;
  const inManifest = new Findings(scheduler.document, HOST_RULES);
  const inConfig = config && !config.fault ? new Findings(config, HOST_RULES) : undefined;
  checkStaticPod(view, scheduler.manifest, scheduler, release, inManifest);
  for (const check of CHECKS) check({ view, scheduler, release, now, inManifest, inConfig });
  return [inManifest.list, inConfig?.list ?? []].flatMap((list) => list.toSorted((a, b) => a.line - b.line));
}
