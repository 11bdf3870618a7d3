import { existsSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { InputError, OperationError } from '../base/errors.ts';
import { readSource } from '../documents/source.ts';
import { diffsOf } from '../host/diff.ts';
import { Draft } from '../host/draft.ts';
import { digestOf, HostFiles, isWithin, readText } from '../host/files.ts';
import type { LossRequest } from '../host/scheduler/losses.ts';
import { relabelDeployment, scriptRequest } from '../host/scheduler/script.ts';
import { MANIFESTS_FOLDER } from '../host/static-pod.ts';
import { filesOf, type Change } from '../host/transaction/change.ts';
import { History } from '../host/transaction/history.ts';
import { carryOutPlan } from './hosts/carry-out-plan.ts';
import { localHost } from './hosts/connection.ts';
import { openHost, type Host, type HostOptions } from './hosts/host.ts';
import { planHost, type HostPlan } from './hosts/plan-scheduler.ts';
import type { ChangeOptions, ChangeResult } from './hosts/proposal.ts';
import { recoverHosts } from './hosts/rollout/recovery.ts';
import { writeText } from './files/replace-file.ts';

const CONFIG = 'deploy/extender-configuration/scheduler-config.yaml';
const DEPLOYMENT = 'deploy/tas-deployment.yaml';

export interface ScriptOptions extends HostOptions, LossRequest, ChangeOptions {
  file?: string;
  /** The host's folder for the config. */
  destination?: string;
  /** Works on mock-ups: writes only the manifest and into `destination`. */
  test?: boolean;
}

/** Does what Intel's configure-scheduler.sh does, in one transaction. */
export async function configureScheduler(options: ScriptOptions): Promise<ChangeResult> {
  const { test = false, file = CONFIG } = options;
  const files = new HostFiles(options.root);
  const onHost = (given: string): string => path.posix.resolve(options.root === undefined ? '.' : '/', given);
  const folder = onHost(options.destination ?? '/etc/kubernetes');
  const manifest = options.manifest === undefined ? undefined : onHost(options.manifest);
  if (test) checkTestMode(files, options, manifest);
  if (files.kindOf(folder) !== 'folder') {
    throw new InputError(`${files.nameOf(folder)} is not a folder`, { hint: 'Give -d one that exists.' });
  }
  const source = await readSource(file);

  const history = new History(files, test ? `${folder}/backup-manifest` : undefined);
  const settings = test ? { ...options, wait: false } : options;
  const recovery = await recoverHosts([localHost(history, options.onProgress)], settings);
  const host = openHost({ ...options, manifest }, history);
  const request = scriptRequest(source, path.posix.join(folder, path.basename(file)), host.release, test);
  const { probe, discard, wait } = settings;
  const plan = await planHost(host, { ...request, probe, discard, isMock: test, isGated: wait !== false });
  refuseOverwritingInput(plan, file);
  const outside = test ? undefined : relabel(host, plan, options);

  const summary = `configure-scheduler ${path.basename(file)}`;
  const result = await carryOutPlan(history, { ...plan, summary, changes: outside && diffsOf(outside) }, settings);
  if (outside && result.id !== null) await writeOutside(history, result.id, outside, options);
  return { ...result, recovered: recovery.result?.recovered ?? null };
}

function checkTestMode(files: HostFiles, { file, destination }: ScriptOptions, manifest: string | undefined): void {
  if (manifest === undefined || file === undefined || destination === undefined) {
    throw new InputError('test mode works only on files that are given', { hint: 'Give -m, -f and -d with -t.' });
  }
  if (files.root === '/' && isWithin(files.resolve(manifest), files.resolve(MANIFESTS_FOLDER))) {
    throw new InputError(`test mode makes no certificates, so it would break the live manifest ${manifest}`, {
      hint: 'Give -m a copy, or leave -t out.',
    });
  }
}

function refuseOverwritingInput({ draft, summary }: HostPlan, file: string): void {
  if (!existsSync(file)) return;
  const written = filesOf(draft.toChange(summary)).map((each) => draft.host.locate(each.path));
  if (!written.some((each) => existsSync(each) && realpathSync(each) === realpathSync(file))) return;
  throw new InputError(`the installed config would overwrite the input ${file}`, { hint: 'Give -d another folder.' });
}

/** The deployment is in the working folder. On the host it joins the transaction; outside `--root` its edit is returned. */
function relabel({ files, release }: Host, { draft }: HostPlan, { onProgress }: ScriptOptions): Change | undefined {
  const local = new Draft(new HostFiles());
  const deployment = local.resolve(path.resolve(DEPLOYMENT));
  const old = readText(local, deployment)?.text;
  if (old === undefined) {
    onProgress?.(`There is no ${DEPLOYMENT} here, so its node label is not checked`);
    return undefined;
  }
  const text = relabelDeployment(old, release);
  if (text === old) return undefined;
  const root = local.resolve(files.root);
  if (isWithin(deployment, root)) {
    draft.write(`/${path.relative(root, deployment)}`, text);
    return undefined;
  }
  local.write(deployment, text);
  return local.toChange(DEPLOYMENT);
}

/** A host's history never leads out of its root, so no rollback restores this; the old version joins the backups. */
async function writeOutside(history: History, id: number, change: Change, options: ChangeOptions): Promise<void> {
  const local = new HostFiles();
  for (const { path: file, before, after } of filesOf(change)) {
    if (before === undefined || after === undefined || digestOf(local.read(file)) !== digestOf(before)) {
      throw new OperationError(`change ${id} is applied, but ${file} was edited meanwhile and is left alone`, {
        hint: 'Run this again to set its node label.',
      });
    }
    history.keep(id, file, before.bytes);
    await writeText(file, after.bytes.toString());
    options.onProgress?.(`Wrote ${file}. It is outside --root, so to undo that, copy it back from the old files`);
  }
}
