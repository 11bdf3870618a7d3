import { InputError } from '../../base/errors.ts';
import type { ProgramOptions } from '../../config/program.ts';
import type { Finding } from '../../documents/finding.ts';
import { hasErrors } from '../../documents/findings.ts';
import type { Source } from '../../documents/source.ts';
import { diffsOf, type FileDiff } from '../../host/diff.ts';
import type { GivenConfig } from '../../host/given-config.ts';
import { upgradeWithSecrets, type KubeadmUpgrade } from '../../host/scheduler/kubeadm.ts';
import { readScheduler, SCHEDULER_MANIFEST, schedulerIfAny } from '../../host/scheduler/scheduler.ts';
import type { History } from '../../host/transaction/history.ts';
import { installedConfigOf, type Host, type InstalledConfig } from './host.ts';
import { loadModel, openHostFor, planChange, type ModelHost } from './plan-components.ts';
import type { HostPlan } from './plan-scheduler.ts';
import type { ChangeRequest } from './request.ts';
import { savedChangeOf, type SavedChange } from './saved-plan.ts';

export interface HostPlanRequest extends ChangeRequest {
  /** Asks for `kubeadmFiles`. */
  withKubeadmFiles?: boolean;
}

/** The host's part of a plan. */
export interface HostChanges {
  /** The host's files that would change. */
  changes: FileDiff[];
  /** What the next `kubeadm upgrade` would erase; null without a host that kubeadm set up. */
  upgrade: KubeadmUpgrade | null;
}

/** What a request would do to one host, as plain data. */
export interface PlannedHost extends HostChanges {
  findings: Finding[];
  sources: Map<string, string>;
  program: ProgramOptions;
  /** The scheduler's config now, and after the change. Absent where it has none. */
  before?: InstalledConfig;
  after?: InstalledConfig;
  saved: SavedChange;
  /** Where the files that the plan was made from are, for the process that made it. */
  needs: string[];
  /** What survives `kubeadm upgrade`, by file name, secrets included. */
  kubeadmFiles?: Record<string, string>;
}

export async function openHostWith(
  history: History,
  model: Source | undefined,
  request: ChangeRequest,
): Promise<Host | ModelHost> {
  return openHostFor(model && (await loadModel(model, request)), request, history);
}

export async function planOnHost(
  host: Host | ModelHost,
  config: GivenConfig | undefined,
  request: HostPlanRequest,
): Promise<PlannedHost> {
  const planned = await planChange(host, { ...request, config });
  const { findings, sources, draft, summary, upgrade = null } = planned;
  const change = draft.toChange(summary);
  const isRefused = hasErrors(findings);
  const after = planned.configs.length > 0 ? schedulerIfAny(draft, host.scheduler?.manifest) : undefined;
  return {
    findings,
    sources,
    changes: isRefused ? [] : diffsOf(change),
    upgrade,
    program: host.program,
    before: host.scheduler && installedConfigOf(host.scheduler, host.program),
    after: after && installedConfigOf(after, host.program),
    saved: savedChangeOf(host, request, change),
    needs: Object.keys(change.reads).map((file) => host.files.locate(file)),
    kubeadmFiles: request.withKubeadmFiles && !isRefused ? kubeadmFilesOf(host, planned) : undefined,
  };
}

function kubeadmFilesOf(host: Host | ModelHost, { draft, upgrade }: HostPlan): Record<string, string> {
  const manifest = host.scheduler?.manifest ?? SCHEDULER_MANIFEST;
  const files = upgrade && upgradeWithSecrets(readScheduler(draft, manifest), host.release)?.files;
  if (files) return files;
  throw new InputError("kubeadm did not write this host's scheduler manifest", { hint: 'Leave --kubeadm-out out.' });
}
