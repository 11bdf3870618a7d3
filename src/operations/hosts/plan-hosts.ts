import { InputError } from '../../base/errors.ts';
import type { ApiModelConfig } from '../../config/aks-engine/load.ts';
import { defaultSchedulerConfig } from '../../config/kube-scheduler/load.ts';
import type { ProgramOptions } from '../../config/program.ts';
import type { Finding } from '../../documents/finding.ts';
import { hasErrors } from '../../documents/findings.ts';
import { hasPresets } from '../../host/scheduler/presets/table.ts';
import type { LoadedConfigs } from '../configs/load-configs.ts';
import { writeOutput, type Output } from '../files/outputs.ts';
import { addressesOf } from './addresses.ts';
import type { Connection } from './connection.ts';
import { mergeFindings, mergeSources } from './findings.ts';
import { isControlPlaneHost, loadInstalledConfig } from './host.ts';
import { readIfFile, splitModel, type GivenModel } from './plan-components.ts';
import type { HostChanges, PlannedHost } from './plan-on-host.ts';
import {
  checkPlanOutputs,
  kubeadmOutputs,
  refuseTarget,
  savedPlanOutput,
  type PlanOutputOptions,
} from './plan-outputs.ts';
import { configForHost } from './plan-scheduler.ts';
import { mergeDiffs } from './proposal.ts';
import { requestOf, type ChangeRequest } from './request.ts';
import { savedPlanText } from './saved-plan.ts';

export interface HostPlanOptions extends ChangeRequest, PlanOutputOptions {}

/** The hosts' part of a plan. */
export interface ChangesToHosts extends HostChanges {
  /** Where several hosts are given: each one's part. */
  hosts?: (HostChanges & { host: string; findings: Finding[] })[];
}

export interface ComparedConfigs {
  proposed: LoadedConfigs;
  baseline: LoadedConfigs;
}

export interface PlannedHosts {
  /** Absent when the plan is on no host. */
  onHosts?: ChangesToHosts;
  model?: ApiModelConfig;
  /** Writes the outputs. */
  save?: () => Promise<void>;
}

export const NO_HOST_CHANGES: HostChanges = { changes: [], upgrade: null };

/**
 * Plans on the hosts that an option asks for; else on this machine, if it runs a scheduler. `load` is given the paths
 * that are no apimodel, and what the first host's configs are judged by. That host's config then joins both sides.
 */
export async function planOnHosts<Loaded extends ComparedConfigs>(
  paths: readonly string[],
  options: HostPlanOptions,
  load: (paths: readonly string[], program?: ProgramOptions) => Promise<Loaded>,
): Promise<Loaded & PlannedHosts> {
  const { manifest, out, kubeadmOut, probe } = options;
  await checkPlanOutputs(options);
  const isAsked = addressesOf(options).length > 0 || (manifest ?? out ?? kubeadmOut ?? probe) !== undefined;
  if (!isAsked && !hasPresets(options) && !isControlPlaneHost()) return load(paths);

  const { model, others } = await splitModel(paths, readIfFile, options);
  const request = { ...requestOf(options), withKubeadmFiles: kubeadmOut !== undefined };
  const { askEach, withHosts } = await import('./connection.ts');
  return withHosts(options, async (hosts) => {
    const [program] = await askEach(hosts, (host) => host.call('program', model?.source, request));
    const loaded = await load(others, program);
    if (loaded.proposed.configs.some(({ kind }) => kind === 'apimodel')) {
      throw new InputError('an apimodel for a host must be a file of its own', { hint: 'Name the file.' });
    }
    if (hasErrors(loaded.proposed.findings)) return { ...loaded, onHosts: NO_HOST_CHANGES, model: model?.config };
    const given = configForHost(loaded.proposed);
    const planned = await askEach(hosts, (host) => host.call('plan', model?.source, given?.source, request));
    const outputs = outputsOf(hosts, planned, given, model, options);
    return {
      ...loaded,
      ...(await withHostConfig(loaded, given, planned)),
      onHosts: changesOf(hosts, planned),
      model: model?.config,
      async save() {
        for (const [output, text] of outputs) await writeOutput(output, text);
      },
    };
  });
}

function changesOf(hosts: readonly Connection[], planned: readonly PlannedHost[]): ChangesToHosts {
  const { changes, upgrade } = planned[0]!;
  if (hosts.length === 1) return { changes, upgrade };
  const each = planned.map(({ findings, changes, upgrade }, index) => ({
    host: hosts[index]!.name,
    findings,
    changes,
    upgrade,
  }));
  // An error on one host refuses the change on all.
  return { changes: each.some(({ findings }) => hasErrors(findings)) ? [] : mergeDiffs(each), upgrade, hosts: each };
}

/** Puts the first host's config on both sides of a plan: as it is, and as the change would leave it. */
async function withHostConfig(
  { proposed, baseline }: ComparedConfigs,
  given: ReturnType<typeof configForHost>,
  planned: readonly PlannedHost[],
): Promise<ComparedConfigs> {
  const { before, after, program } = planned[0]!;
  const isBaselineGiven = baseline.configs.some(({ kind }) => kind === 'kube-scheduler');
  const old = before && !isBaselineGiven ? (await loadInstalledConfig(before)).configs : [];
  const installed = after ? (await loadInstalledConfig(after)).configs : [];
  // A change that takes the config away leaves upstream's defaults.
  const next =
    installed.length === 0 && old.length > 0 ? [defaultSchedulerConfig(program.kubeVersion, program)] : installed;
  // Each host's plan has judged the given config again, as it would be installed.
  const others = proposed.findings.filter(
    ({ file, rule }) => file !== given?.config.file || !rule.startsWith('kube-scheduler/'),
  );
  return {
    proposed: {
      findings: [...others, ...mergeFindings(planned)],
      sources: mergeSources([proposed, ...planned]),
      configs: [...proposed.configs.filter((config) => config !== given?.config), ...next],
    },
    baseline: {
      ...baseline,
      sources: new Map([
        ...baseline.sources,
        ...old.map(({ file, document }) => [file, document.source.text] as const),
      ]),
      configs: [...baseline.configs, ...old],
    },
  };
}

function outputsOf(
  hosts: readonly Connection[],
  planned: readonly PlannedHost[],
  given: ReturnType<typeof configForHost>,
  model: GivenModel | undefined,
  { out, kubeadmOut }: HostPlanOptions,
): [Output, string][] {
  // ClusterConfiguration holds for all hosts, so the first one's files stand for them.
  const files = planned[0]!.kubeadmFiles;
  const outputs = (files && kubeadmOut !== undefined ? kubeadmOutputs(kubeadmOut) : []).map(
    (output): [Output, string] => [output, files![output.name]!],
  );
  if (out === undefined) return outputs;
  const changes = planned.map(({ saved, needs }, index) => ({ ...saved, needs, address: hosts[index]!.address }));
  for (const { address, needs } of changes) if ('root' in address) refuseTarget(out, needs);
  return [...outputs, [savedPlanOutput(out), savedPlanText(changes, given, model)]];
}
