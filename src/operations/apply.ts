import { InputError } from '../base/errors.ts';
import { PRIVATE_MODE } from '../base/secrets.ts';
import { readSource, type Source } from '../documents/source.ts';
import { modeOf, type GivenConfig } from '../host/given-config.ts';
import { hasPresets } from '../host/scheduler/presets/table.ts';
import { addressesOf, identityOf, nameOf, type HostAddress } from './hosts/addresses.ts';
import { askEach, withHosts } from './hosts/connection.ts';
import { splitModel } from './hosts/plan-components.ts';
import type { ApplyInputs, ApplyRequest } from './hosts/prepare-apply.ts';
import type { ChangeOptions, ChangeResult } from './hosts/proposal.ts';
import { requestOf } from './hosts/request.ts';
import { changeHosts } from './hosts/rollout/coordinator.ts';
import { recoverHosts } from './hosts/rollout/recovery.ts';
import { addressOf, parseSavedPlans, type SavedPlan } from './hosts/saved-plan.ts';

export interface ApplyOptions extends ApplyRequest, ChangeOptions {}

/**
 * Changes a control-plane host in one transaction, or several: all of them or none, the leader last.
 * `files` has a config, an apimodel, both, a saved plan or nothing.
 * Throws a `ConfigError` when a check refuses the change, and an `OperationError` when it failed and was rolled back.
 *
 * @example
 * const { id } = await apply([], { with: ['topolvm'], root: '/host' });
 */
export async function apply(files: readonly string[], options: ApplyOptions = {}): Promise<ChangeResult> {
  const { model, others } = await splitModel(await Promise.all(files.map(readSource)), (source) => source, options);
  if (others.length > 1) throw new InputError('a host has one scheduler config', { hint: 'Give one file.' });
  const [source] = others;
  const saved = source && parseSavedPlans(source);
  if (saved) refuseExtras(options, model !== undefined);
  if (!model && (options.upgrade || options.force)) {
    throw new InputError('--upgrade and --force are for an apimodel', { hint: 'Give one, or leave them out.' });
  }

  const addresses = saved ? hostsFor(saved, addressesOf(options)) : addressesOf(options);
  // --force is about an apimodel here, and must not make a recovery overwrite edits.
  const settings = { ...options, force: undefined, root: undefined, hosts: addresses };
  return withHosts(settings, async (hosts) => {
    const { ids } = await recoverHosts(hosts, settings);
    const request = { ...requestOf(options), wait: options.wait };
    const prepared = await askEach(hosts, async (host, index) => {
      const inputs = saved
        ? await inputsOf(saved[index] ?? saved[0]!)
        : { model: model?.source, config: source && withMode(source) };
      return host.call('prepareApply', inputs, request);
    });
    return changeHosts(hosts, prepared, ids, settings);
  });
}

function withMode(source: Source): GivenConfig {
  return { ...source, mode: modeOf(source.file) };
}

function refuseExtras(options: ApplyOptions, hasModel: boolean): void {
  const { kubeVersion, manifest, plugins, image } = options;
  if (!hasModel && !hasPresets(options) && (kubeVersion ?? manifest ?? plugins ?? image) === undefined) return;
  throw new InputError('a saved plan is applied as it is', { hint: 'Give the other options to `stowage plan --out`.' });
}

/** A plan for one host fits any whose files are the same. A plan for several is for those, in its own order. */
function hostsFor(saved: readonly SavedPlan[], given: HostAddress[]): HostAddress[] {
  const own = saved.map(addressOf);
  const identities = (addresses: HostAddress[]): string => addresses.map(identityOf).sort().join('\n');
  if (given.length === 0 || identities(given) === identities(own)) return own;
  if (saved.length === 1) return given;
  throw new InputError(`the plan is for ${own.map(nameOf).join(', ')}`, { hint: 'Give those hosts, or none.' });
}

/** The files that a plan names are on this machine, wherever its host is. */
async function inputsOf(saved: SavedPlan): Promise<ApplyInputs> {
  const model = saved.model && (await readSource(saved.model.file));
  if (saved.config === undefined) return { saved, model };
  const { file, text } = saved.config;
  // With its file gone, nothing says that others may read it.
  const config =
    text === undefined ? withMode(await readSource(file)) : { file, text, mode: modeOf(file) ?? PRIVATE_MODE };
  return { saved, model, config };
}
