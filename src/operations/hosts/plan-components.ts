import { stat } from 'node:fs/promises';
import path from 'node:path';
import { InputError } from '../../base/errors.ts';
import { componentNamed, ownContainer } from '../../config/aks-engine/components.ts';
import type { ApiModelConfig } from '../../config/aks-engine/load.ts';
import { APIMODEL } from '../../config/aks-engine/program.ts';
import { releaseOf } from '../../config/aks-engine/versions.ts';
import type { ProgramOptions } from '../../config/program.ts';
import type { Finding } from '../../documents/finding.ts';
import { hasErrors } from '../../documents/findings.ts';
import { readSource, type Source } from '../../documents/source.ts';
import { editComponents } from '../../host/components/edit.ts';
import { ETCD_QUESTION, releaseOfImage } from '../../host/components/skew.ts';
import { whyNoManifest } from '../../host/distributions.ts';
import { Draft } from '../../host/draft.ts';
import { checkScheduler } from '../../host/scheduler/checks/check-scheduler.ts';
import { hasPresets } from '../../host/scheduler/presets/table.ts';
import { SCHEDULER, schedulerIfAny, type SchedulerPod } from '../../host/scheduler/scheduler.ts';
import { isRestarted, MANIFESTS_FOLDER, podsIn, staticPodAt } from '../../host/static-pod.ts';
import type { History } from '../../host/transaction/history.ts';
import { loadSource, type LoadedConfigs } from '../configs/load-configs.ts';
import { unfinishedFindings } from './findings.ts';
import { openHost, programFor, type Host, type HostOptions } from './host.ts';
import { planHost, summaryOf, type HostPlan, type HostRequest } from './plan-scheduler.ts';
import { managedFindings, restartErrors } from './restart-faults.ts';

export interface ComponentOptions extends Pick<ProgramOptions, 'upgrade' | 'kubeVersion' | 'kubePatch'> {
  /** Allows an apimodel to move a component by more than one minor release. */
  force?: boolean;
}

/** An apimodel that the user gave. */
export interface GivenModel extends LoadedConfigs {
  source: Source;
  options: ComponentOptions;
  /** Absent when the model cannot be read. */
  config: ApiModelConfig | undefined;
}

/** A host that is to take an apimodel, and so need not have a scheduler yet. Its `release` is the one that it will run. */
export interface ModelHost extends Omit<Host, 'scheduler'> {
  scheduler: SchedulerPod | undefined;
  model: GivenModel;
}

/** Undefined when the text is not an apimodel. */
export async function loadModel(source: Source, options: ComponentOptions): Promise<GivenModel | undefined> {
  if (!APIMODEL.marker.test(source.text)) return undefined;
  const { upgrade, kubeVersion, kubePatch, force } = options;
  const loaded = await loadSource(source, { upgrade, kubeVersion, kubePatch });
  const config = loaded.configs.find((each) => each.kind === 'apimodel');
  if (config === undefined && !hasErrors(loaded.findings)) return undefined;
  return { ...loaded, source, config, options: { upgrade, kubeVersion, kubePatch, force } };
}

/** Sets the apimodel apart from the other inputs. */
export async function splitModel<T>(
  inputs: readonly T[],
  read: (input: T) => Promise<Source | undefined> | Source,
  options: ComponentOptions,
): Promise<{ model: GivenModel | undefined; others: T[] }> {
  const models: GivenModel[] = [];
  const others: T[] = [];
  for (const input of inputs) {
    const source = await read(input);
    const model = source && (await loadModel(source, options));
    if (model) models.push(model);
    else others.push(input);
  }
  if (models.length > 1) throw new InputError('a host takes one apimodel', { hint: 'Give one of them.' });
  return { model: models[0], others };
}

/** Undefined for a folder, a pipe or `-`, which cannot be read twice. */
export async function readIfFile(file: string): Promise<Source | undefined> {
  return (await stat(file).catch(() => undefined))?.isFile() ? readSource(file) : undefined;
}

export function openHostFor(model: GivenModel | undefined, options: HostOptions, history: History): Host | ModelHost {
  if (model === undefined) return openHost(options, history);
  const managed = podsIn(history.host, MANIFESTS_FOLDER).length === 0 ? whyNoManifest(history.host) : undefined;
  if (managed) throw new InputError(`an apimodel does not apply here: ${managed.message}`, { hint: managed.hint });
  const { config } = model;
  const image = ownContainer(componentNamed(config?.effective.components, SCHEDULER)).image ?? '';
  const release = releaseOfImage(image) ?? releaseOf(config?.cluster.version ?? '');
  const scheduler = schedulerIfAny(history.host, options.manifest);
  return {
    files: history.host,
    history,
    scheduler,
    release,
    program: programFor(image || SCHEDULER, release, options),
    model,
  };
}

/** `planHost`, after the stages of the apimodel if there is one. */
export function planChange(host: Host | ModelHost, request: HostRequest): Promise<HostPlan> {
  return 'model' in host ? planComponents(host, request) : planHost(host, request);
}

async function planComponents(host: ModelHost, request: HostRequest): Promise<HostPlan> {
  const { model, scheduler: old } = host;
  const { config, options } = model;
  const draft = new Draft(host.files);
  const summary = summaryOf(request, [
    path.basename(model.source.file),
    ...(config?.upgrade ? [`--upgrade to ${config.upgrade.to}`] : []),
  ]);
  const base = { findings: model.findings, sources: model.sources, configs: [], draft, summary, upgrade: undefined };
  // Where the host has a scheduler manifest, --config is checked against that manifest's mounts instead.
  const own = model.findings.filter(({ rule }) => !(old && rule === 'apimodel/config-not-mounted'));
  if (config === undefined || hasErrors(own)) return base;

  const hasTarget = Boolean(options.upgrade) && options.kubeVersion !== undefined;
  const edit = editComponents(draft, config, { force: options.force, manifest: old?.manifest, hasTarget });
  const findings = [...own, ...edit.findings, ...(await componentErrors(draft, edit.manifests))];
  const precaution = edit.changesMinor ? ETCD_QUESTION : undefined;
  const scheduler = schedulerIfAny(draft, old?.manifest);
  if (scheduler === undefined && (request.config || hasPresets(request))) {
    throw new InputError(`${model.source.file} leaves the host with no scheduler to configure`, {
      hint: 'Enable kube-scheduler in its components, or leave out the config and the presets.',
    });
  }
  if (scheduler === undefined || hasErrors(findings)) {
    return { ...base, findings: [...unfinishedFindings(host.history), ...findings], precaution };
  }

  // A first scheduler replaces none, so a file that it lacks counts as a fault that the host already had.
  const faults = old
    ? checkScheduler(host.files, old, releaseOfImage(old.container.image ?? '') ?? host.release, new Date())
    : checkScheduler(draft, scheduler, host.release, new Date());
  const plan = await planHost({ ...host, scheduler }, request, { draft, faults });
  const sources = new Map([...model.sources, ...plan.sources]);
  return { ...plan, findings: [...findings, ...plan.findings], sources, summary, precaution };
}

/** Why the components that the draft restarts would not come back. `planHost` judges a scheduler that stays. */
async function componentErrors(draft: Draft, manifests: ReadonlyMap<string, string>): Promise<Finding[]> {
  const errors: Finding[] = [];
  for (const [name, manifest] of manifests) {
    const after = staticPodAt(draft, manifest);
    if ((name === SCHEDULER && after) || !isRestarted(staticPodAt(draft.host, manifest), after)) continue;
    errors.push(...managedFindings(draft.host, manifest), ...(await restartErrors(draft, manifest)));
  }
  return errors;
}
