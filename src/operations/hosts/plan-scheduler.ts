import path from 'node:path';
import { InputError } from '../../base/errors.ts';
import { describeImage } from '../../config/kube-scheduler/image.ts';
import type { LoadedConfig } from '../../config/programs.ts';
import { isMapping } from '../../documents/document.ts';
import { writeDocument } from '../../documents/edit/write.ts';
import type { Finding } from '../../documents/finding.ts';
import { Findings, hasErrors } from '../../documents/findings.ts';
import { parseDocuments } from '../../documents/parse.ts';
import { sameValue } from '../../documents/values.ts';
import { Draft } from '../../host/draft.ts';
import { isWithin } from '../../host/files.ts';
import { modeOf, type GivenConfig } from '../../host/given-config.ts';
import { checkScheduler } from '../../host/scheduler/checks/check-scheduler.ts';
import { HOST_RULES } from '../../host/scheduler/checks/rules.ts';
import { editScheduler, type SchedulerRequest } from '../../host/scheduler/edit.ts';
import { planKubeadmUpgrade, type KubeadmUpgrade } from '../../host/scheduler/kubeadm.ts';
import { weighLosses } from '../../host/scheduler/losses.ts';
import { hasPresets } from '../../host/scheduler/presets/table.ts';
import { readScheduler, schedulerIfAny, type SchedulerPod } from '../../host/scheduler/scheduler.ts';
import type { Note } from '../../host/scheduler/edit-context.ts';
import { isRestarted, MANIFESTS_FOLDER, staticPodAt } from '../../host/static-pod.ts';
import { filesOf, type Change } from '../../host/transaction/change.ts';
import { DEFAULT_SCHEDULER_NAME } from '../../kube/objects/pod.ts';
import { formatRelease, type Release } from '../../kube/release.ts';
import { schedulerNamesOf } from '../../simulation/setup.ts';
import { loadSource, type LoadedConfigs } from '../configs/load-configs.ts';
import { probeFindings, withBlockersAsErrors, type ProbeRequest } from './scheduling-blockers.ts';
import { isSameFault, unfinishedFindings } from './findings.ts';
import { loadHostConfig, type Host } from './host.ts';
import { managedFindings, onRestart } from './restart-faults.ts';

/** These may be warnings on a host that has them, but a change that would introduce one is refused. */
const NEVER_INTRODUCED = new Set(['host/ca-key-mounted', 'host/unreadable-file']);

export interface HostRequest extends Omit<SchedulerRequest, 'release' | 'now'>, ProbeRequest {
  /** The files are mock-ups, so the host around them is not judged. */
  isMock?: boolean;
}

/** What a request would do to a host. With an error among its findings it must not be carried out. */
export interface HostPlan extends LoadedConfigs {
  /** Holds the edits, and takes further ones. */
  draft: Draft;
  summary: string;
  upgrade: KubeadmUpgrade | undefined;
  precaution?: string;
}

/** Stages that come before the scheduler's, and the faults that the host had before them. */
export interface EarlierStages {
  draft: Draft;
  faults: Finding[];
}

/** Works out a change in memory, then judges the host as it would be. `configs` is the scheduler's config afterwards. */
export async function planHost(host: Host, request: HostRequest, earlier?: EarlierStages): Promise<HostPlan> {
  const { release, program } = host;
  const draft = earlier?.draft ?? new Draft(host.files);
  const now = new Date();
  const summary = summaryOf(request);
  const before = readScheduler(draft, host.scheduler.manifest);
  const given = request.config && (await loadSource(request.config, { ...program, kind: 'kube-scheduler' }));
  const unusable = given ?? (isUneditable(before) ? await loadHostConfig(before, program) : undefined);
  if (unusable && hasErrors(unusable.findings)) return { ...unusable, draft, summary, upgrade: undefined };

  const faultsOf = (scheduler: SchedulerPod): Finding[] =>
    request.isMock ? [] : checkScheduler(draft, scheduler, release, now);
  const oldFaults = earlier?.faults ?? faultsOf(before);
  const manifests = filesOf(draft.toChange(summary)).map((file) => file.path);
  const notes = await editScheduler(draft, before, { ...request, release, now });
  const after = readScheduler(draft, before.manifest);
  refuseStrays(draft.toChange(summary), draft, manifests);

  const loaded = await loadHostConfig(after, program);
  const noted = new Findings(after.document, HOST_RULES);
  const installed = schedulerIfAny(host.files, before.manifest);
  for (const { rule, ...note } of [...weighLosses(installed, after, notes, request), ...notesOnRelease(after, release)])
    noted.report(rule, { ...note, path: after.at });
  const running = staticPodAt(host.files, before.manifest);
  const restarts = isRestarted(running, after);
  const isChangeWanted = restarts || request.config !== undefined || hasPresets(request);
  const stopsScheduler = restarts && running !== undefined;
  const ownFindings = given ? withBlockersAsErrors(given) : [];
  const findings = [
    ...unfinishedFindings(host.history),
    ...(isChangeWanted && !request.isMock ? managedFindings(draft, before.manifest) : []),
    // The user's own file is where to mend what came from it.
    ...loaded.findings.map((finding) => ownFindings.find((own) => isSameFault(own, finding)) ?? finding),
    ...faultsOf(after).map((fault) =>
      withSeverity(isChangeWanted ? onRestart(fault) : fault, oldFaults, stopsScheduler),
    ),
    ...noted.list,
    ...(await probeFindings(draft, installed, after, { ...request, restarts })),
  ];
  const sources = new Map([...loaded.sources, ...(given?.findings.length ? given.sources : [])]);
  return { findings, sources, configs: loaded.configs, draft, summary, upgrade: planKubeadmUpgrade(after, release) };
}

/** Of the configs that the user gave, the one for the host's scheduler, as the text to install. */
export function configForHost({ configs }: LoadedConfigs): { config: LoadedConfig; source: GivenConfig } | undefined {
  const candidates = configs.filter(({ kind }) => kind === 'kube-scheduler');
  const config =
    candidates.length === 1
      ? candidates[0]
      : candidates.find((each) => schedulerNamesOf(each).includes(DEFAULT_SCHEDULER_NAME));
  if (config === undefined) return undefined;
  const { source, value } = config.document;
  const isWholeFile = sameValue(parseDocuments(source)[0].value, value);
  const own = isWholeFile ? source : { file: `${source.file} (unwrapped)`, text: writeDocument(value) };
  return { config, source: { ...own, mode: modeOf(source.file) } };
}

function notesOnRelease({ container }: SchedulerPod, release: Release): Note[] {
  const tagged = describeImage(container.image ?? '').release;
  if (tagged === undefined || tagged === release) return [];
  const message = `the change is made and checked for ${formatRelease(release)}, but the scheduler's image is tagged ${formatRelease(tagged)}`;
  return [
    { rule: 'other-release', message, hint: 'Unless the tag misleads, make --kube-version and the image agree.' },
  ];
}

/** Whether the host's config has text, but no mapping that a preset could merge into. */
function isUneditable({ config }: SchedulerPod): boolean {
  const document = config?.document;
  return Boolean(document?.source.text.trim() && (document.fault ?? !isMapping(document.value)));
}

/**
 * Gives a fault its severity for this change. One that the host already had refuses the change only if the change stops
 * the scheduler: a running scheduler outlives a lost file, but its replacement would not start.
 */
function withSeverity(fault: Finding, oldFaults: readonly Finding[], stopsScheduler: boolean): Finding {
  if (!oldFaults.some((old) => isSameFault(old, fault))) {
    return NEVER_INTRODUCED.has(fault.rule) ? { ...fault, severity: 'error' } : fault;
  }
  // With a stray manifest, even "nothing to change" would be untrue of the pod that runs.
  if (fault.severity !== 'error' || fault.rule === 'host/stray-manifest') return fault;
  return stopsScheduler
    ? { ...fault, hint: `The change restarts the scheduler, and it would not come back. ${fault.hint}` }
    : { ...fault, severity: 'warning', hint: `The host has this fault already. ${fault.hint}` };
}

/** Refuses a new file in the manifests folder, unless it is a stage's manifest or one of `manifests`. */
function refuseStrays(change: Change, draft: Draft, manifests: string[]): void {
  const folder = draft.resolve(MANIFESTS_FOLDER);
  const pods = [...manifests, ...change.stages.map(({ gate }) => gate)];
  const stray = filesOf(change).find(
    (file) => !file.before && isWithin(file.path, folder) && !pods.includes(file.path),
  );
  if (stray === undefined) return;
  throw new InputError(`${stray.path} would be in the manifests folder, where the kubelet takes every file for a pod`, {
    hint: 'Choose another folder.',
  });
}

/** The change as a command line, for the history. `first` are its first arguments. */
export function summaryOf(
  { config, with: added = [], without: removed = [] }: HostRequest,
  first: string[] = [],
): string {
  const words = [...added.map((name) => `--with ${name}`), ...removed.map((name) => `--without ${name}`)];
  return ['apply', ...first, ...(config ? [path.basename(config.file)] : []), ...words].join(' ');
}
