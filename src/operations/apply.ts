import { InputError, OperationError } from '../base/errors.ts';
import { PRIVATE_MODE } from '../base/secrets.ts';
import { hasErrors } from '../documents/findings.ts';
import { readSource, type Source } from '../documents/source.ts';
import { HostFiles, sha256 } from '../host/files.ts';
import { modeOf, type GivenConfig } from '../host/given-config.ts';
import type { LossRequest } from '../host/scheduler/losses.ts';
import { hasPresets, type PresetRequest } from '../host/scheduler/presets/table.ts';
import { History } from '../host/transaction/history.ts';
import { refuseIfMoved } from '../host/transaction/transaction.ts';
import { ConfigError } from './configs/config-error.ts';
import { loadSource } from './configs/load-configs.ts';
import { carryOutPlan, recoverHost, type ChangeOptions, type ChangeResult } from './hosts/change-host.ts';
import type { Host, HostOptions } from './hosts/host.ts';
import {
  loadModel,
  openHostFor,
  planChange,
  splitModel,
  type ComponentOptions,
  type ModelHost,
} from './hosts/plan-components.ts';
import { configForHost, type HostPlan } from './hosts/plan-scheduler.ts';
import { parseSavedPlan, refuseIfOther, type SavedPlan } from './hosts/saved-plan.ts';

export interface ApplyOptions extends HostOptions, PresetRequest, LossRequest, ComponentOptions, ChangeOptions {}

/**
 * Changes a control-plane host in one transaction. `files` has a config, an apimodel, both, a saved plan or nothing.
 * Throws a `ConfigError` when a check refuses the change, and an `OperationError` when it failed and was rolled back.
 *
 * @example
 * const { id } = await apply([], { with: ['topolvm'], root: '/host' });
 */
export async function apply(files: readonly string[], options: ApplyOptions = {}): Promise<ChangeResult> {
  const { model, others } = await splitModel(await Promise.all(files.map(readSource)), (source) => source, options);
  if (others.length > 1) throw new InputError('a host has one scheduler config', { hint: 'Give one file.' });
  const [source] = others;
  const saved = source && parseSavedPlan(source);
  if (saved) refuseExtras(options, model !== undefined);
  if (!model && (options.upgrade || options.force)) {
    throw new InputError('--upgrade and --force are for an apimodel', { hint: 'Give one, or leave them out.' });
  }

  const history = new History(new HostFiles(options.root ?? saved?.request.root));
  const recovery = await recoverHost(history, options);
  const plan = saved
    ? await replan(history, saved, options)
    : await planFile(openHostFor(model, options, history), source, options);
  return { ...(await carryOutPlan(history, plan, options)), recovered: recovery?.recovered ?? null };
}

async function planFile(host: Host | ModelHost, source: Source | undefined, options: ApplyOptions): Promise<HostPlan> {
  const config = source && (await schedulerConfigIn(source, host));
  return planChange(host, { ...options, config, isGated: options.wait !== false });
}

async function schedulerConfigIn(source: Source, { program }: Pick<Host, 'program'>): Promise<Source> {
  const loaded = await loadSource(source, program);
  if (hasErrors(loaded.findings)) throw new ConfigError(loaded, 'changed');
  const found = configForHost(loaded);
  if (found) return found.source;
  throw new InputError(`${source.file} is not a KubeSchedulerConfiguration, an apimodel or a saved plan`, {
    hint: 'Only those go onto a host. Other programs take their configs from the cluster.',
  });
}

function refuseExtras(options: ApplyOptions, hasModel: boolean): void {
  const { kubeVersion, manifest, plugins, image } = options;
  if (!hasModel && !hasPresets(options) && (kubeVersion ?? manifest ?? plugins ?? image) === undefined) return;
  throw new InputError('a saved plan is applied as it is', { hint: 'Give the other options to `stowage plan --out`.' });
}

/** Works the saved request out again, and goes on only if the host and the result are what they were. */
async function replan(history: History, saved: SavedPlan, { probe, discard, wait }: ApplyOptions): Promise<HostPlan> {
  refuseIfMoved(history.host, saved.reads);
  const model =
    saved.model && (await loadModel(unchanged(await readSource(saved.model.file), saved.model), saved.model.options));
  const host = openHostFor(model, saved.request, history);
  const config = await savedConfig(saved, host);
  const plan = await planChange(host, { ...saved.request, probe, discard, config, isGated: wait !== false });
  if (!hasErrors(plan.findings)) refuseIfOther(saved, plan.draft.toChange(plan.summary));
  return plan;
}

async function savedConfig({ config }: SavedPlan, host: Host | ModelHost): Promise<Source | undefined> {
  if (config === undefined) return undefined;
  const { file, text } = config;
  if (text === undefined) return unchanged(await schedulerConfigIn(await readSource(file), host), config);
  // With its file gone, nothing says that others may read it.
  return unchanged({ file, text, mode: modeOf(file) ?? PRIVATE_MODE }, config);
}

function unchanged(source: GivenConfig, { file, sha256: digest }: { file: string; sha256: string }): GivenConfig {
  if (sha256(source.text) === digest) return source;
  throw new OperationError(`${file} has changed since the plan was made`, { hint: 'Nothing was written. Plan again.' });
}
