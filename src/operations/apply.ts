import { InputError, OperationError } from '../base/errors.ts';
import { hasErrors } from '../documents/findings.ts';
import { readSource, type Source } from '../documents/source.ts';
import { HostFiles, sha256 } from '../host/files.ts';
import type { PresetRequest } from '../host/scheduler/edit.ts';
import { History } from '../host/transaction/history.ts';
import { refuseIfMoved } from '../host/transaction/transaction.ts';
import { carryOutPlan, recoverHost, type ChangeOptions, type ChangeResult } from './change-host.ts';
import { ConfigError } from './config-error.ts';
import { hasPresets, openHost, type Host, type HostOptions } from './host.ts';
import { loadSource } from './load-configs.ts';
import { configForHost, planHost, type HostPlan } from './plan-host.ts';
import { parseSavedPlan, refuseIfOther, type SavedPlan } from './saved-plan.ts';

export interface ApplyOptions extends HostOptions, PresetRequest, ChangeOptions {}

/**
 * Changes a control-plane host's scheduler in one transaction. `files` has a config or a saved plan, or is empty.
 * Throws a `ConfigError` when a check refuses the change, and an `OperationError` when it failed and was rolled back.
 *
 * @example
 * const { id } = await apply([], { with: ['topolvm'], root: '/host' });
 */
export async function apply(files: readonly string[], options: ApplyOptions = {}): Promise<ChangeResult> {
  const [file, ...others] = files;
  if (others.length > 0) throw new InputError('a host has one scheduler config', { hint: 'Give one file.' });
  const source = file === undefined ? undefined : await readSource(file);
  const saved = source && parseSavedPlan(source);
  if (saved) refuseExtras(options);

  const history = new History(new HostFiles(options.root ?? saved?.request.root));
  const recovery = await recoverHost(history, options);
  const plan = saved
    ? await replan(history, saved, options)
    : await planFile(openHost(options, history), source, options);
  return { ...(await carryOutPlan(history, plan, options)), recovered: recovery?.recovered ?? null };
}

async function planFile(
  host: Host,
  source: Source | undefined,
  options: PresetRequest & HostOptions,
): Promise<HostPlan> {
  return planHost(host, { ...options, config: source && (await schedulerConfigIn(source, host)) });
}

async function schedulerConfigIn(source: Source, { program }: Host): Promise<Source> {
  const loaded = await loadSource(source, program);
  if (hasErrors(loaded.findings)) throw new ConfigError(loaded, 'changed');
  const found = configForHost(loaded);
  if (found) return found.source;
  throw new InputError(`${source.file} is neither a KubeSchedulerConfiguration nor a saved plan`, {
    hint: 'Only those go onto a host. Other programs take their configs from the cluster.',
  });
}

function refuseExtras(options: ApplyOptions): void {
  const { kubeVersion, manifest, plugins, image } = options;
  if (!hasPresets(options) && (kubeVersion ?? manifest ?? plugins ?? image) === undefined) return;
  throw new InputError('a saved plan is applied as it is', { hint: 'Give the other options to `stowage plan --out`.' });
}

/** Works the saved request out again, and goes on only if the host and the result are what they were. */
async function replan(history: History, saved: SavedPlan, { probe }: ApplyOptions): Promise<HostPlan> {
  refuseIfMoved(history.host, saved.reads);
  const host = openHost(saved.request, history);
  const plan = await planHost(host, { ...saved.request, probe, config: await savedConfig(saved, host) });
  if (!hasErrors(plan.findings)) refuseIfOther(saved, plan.draft.toChange(plan.summary));
  return plan;
}

async function savedConfig({ config }: SavedPlan, host: Host): Promise<Source | undefined> {
  if (config === undefined) return undefined;
  const { file, text } = config;
  const source = text === undefined ? await schedulerConfigIn(await readSource(file), host) : { file, text };
  if (sha256(source.text) === config.sha256) return source;
  throw new OperationError(`${file} has changed since the plan was made`, { hint: 'Nothing was written. Plan again.' });
}
