import { InputError, OperationError } from '../../base/errors.ts';
import { hasErrors } from '../../documents/findings.ts';
import type { Source } from '../../documents/source.ts';
import { sha256 } from '../../host/files.ts';
import type { GivenConfig } from '../../host/given-config.ts';
import type { History } from '../../host/transaction/history.ts';
import { refuseIfMoved } from '../../host/transaction/transaction.ts';
import { loadSource } from '../configs/load-configs.ts';
import { loadModel, openHostFor, planChange } from './plan-components.ts';
import { configForHost } from './plan-scheduler.ts';
import { proposalOf, refusal, type PreparedChange } from './proposal.ts';
import type { ChangeRequest } from './request.ts';
import { refuseIfOther, type SavedPlan } from './saved-plan.ts';

export interface ApplyRequest extends ChangeRequest {
  /** False skips the health gates. */
  wait?: boolean;
}

/** The files of an apply. With a saved plan, `model` and `config` are those that it names. */
export interface ApplyInputs {
  model?: Source;
  /** It may be wrapped, as in a ConfigMap. */
  config?: GivenConfig;
  saved?: SavedPlan;
}

/** Works out what an apply does to one host. A saved plan is worked out again, and must give what it gave before. */
export async function prepareApply(
  history: History,
  inputs: ApplyInputs,
  given: ApplyRequest,
): Promise<PreparedChange> {
  const { saved } = inputs;
  if (saved) refuseIfMoved(history.host, saved.reads);
  const request = saved ? { ...saved.request, probe: given.probe, discard: given.discard } : given;
  refuseIfEdited(inputs.model, saved?.model);
  const model = inputs.model && (await loadModel(inputs.model, saved?.model?.options ?? given));
  const host = openHostFor(model, request, history);

  let { config } = inputs;
  if (config && saved?.config?.text === undefined) {
    const loaded = await loadSource(config, host.program);
    if (hasErrors(loaded.findings)) return refusal(loaded);
    const found = configForHost(loaded);
    if (found === undefined) throw notForHost(config);
    config = { ...found.source, mode: config.mode };
  }
  refuseIfEdited(config, saved?.config);

  const plan = await planChange(host, { ...request, config, isGated: given.wait !== false });
  if (hasErrors(plan.findings)) return refusal(plan);
  const { findings, sources, upgrade, precaution, draft, summary } = plan;
  const change = draft.toChange(summary);
  if (saved) refuseIfOther(saved, change);
  return { change, proposal: proposalOf(change, { findings, sources, upgrade, precaution }) };
}

function notForHost({ file }: Source): InputError {
  return new InputError(`${file} is not a KubeSchedulerConfiguration, an apimodel or a saved plan`, {
    hint: 'Only those go onto a host. Other programs take their configs from the cluster.',
  });
}

function refuseIfEdited(source: Source | undefined, planned: { file: string; sha256: string } | undefined): void {
  if (planned === undefined || sha256(source?.text ?? '') === planned.sha256) return;
  throw new OperationError(`${planned.file} has changed since the plan was made`, {
    hint: 'Nothing was written. Plan again.',
  });
}
