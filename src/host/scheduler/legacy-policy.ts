import { convertPolicy } from '../../config/kube-scheduler/migrate/migrate.ts';
import { parseDocuments } from '../../documents/parse.ts';
import { listAt, sameValue } from '../../documents/values.ts';
import { flagNamed, type CommandLine } from '../command-line.ts';
import { readText } from '../files.ts';
import { hostPathOf } from '../static-pod.ts';
import type { Note, SchedulerEdit } from './edit-context.ts';

const POLICY_FLAGS = [
  'policy-config-file',
  'policy-configmap',
  'policy-configmap-namespace',
  'use-legacy-policy-config',
];
const LOST = 'its predicates, priorities and extenders no longer apply';
const CONVERT = 'convert it with `stowage migrate`, and give the result to `stowage apply`';

/** Takes the legacy policy flags out. A Policy file becomes the config, unless there is one already. */
export function retirePolicy(edit: SchedulerEdit, isNewConfig: boolean): void {
  const { manifest, notes } = edit;
  const file = flagNamed(manifest.commandLine, 'policy-config-file')?.value;
  if (file && carryPolicy(edit, file, isNewConfig)) manifest.removeFlag('policy-config-file');
  const uncarried = manifest.commandLine;
  for (const name of POLICY_FLAGS) manifest.removeFlag(name);
  notes.push(...notesOnPolicyFlags(uncarried, manifest.commandLine));
}

/** A note for each Policy that the first command line names and the second does not. */
export function notesOnPolicyFlags(before: CommandLine, after: CommandLine): Note[] {
  const removed = (name: string): string | undefined =>
    flagNamed(after, name) ? undefined : flagNamed(before, name)?.value;
  const [file, configMap] = [removed('policy-config-file'), removed('policy-configmap')];
  const notes: Note[] = [];
  if (file) {
    const message = `--policy-config-file is removed, and the config does not hold the Policy in ${file}: ${LOST}`;
    notes.push({ rule: 'policy-lost', message, hint: `To keep them, ${CONVERT}.` });
  }
  if (configMap) {
    const namespace = flagNamed(before, 'policy-configmap-namespace')?.value ?? 'kube-system';
    notes.push({
      rule: 'policy-lost',
      message: `--policy-configmap is removed, and the Policy in the ConfigMap ${namespace}/${configMap} is not on the host: ${LOST}`,
      hint: `To keep them, save the ConfigMap's policy.cfg as a file, ${CONVERT}.`,
    });
  }
  return notes;
}

/** Whether the config now holds the Policy: a new one is made from it, and any other must be its conversion already. */
function carryPolicy(edit: SchedulerEdit, file: string, isNewConfig: boolean): boolean {
  const { draft, manifest, config, managedFields, release, notes } = edit;
  const hostPath = hostPathOf(manifest.staticPod, file);
  const source = hostPath === undefined ? undefined : readText(draft, hostPath);
  const policy = source && parseDocuments(source)[0];
  if (policy === undefined || policy.fault) return false;
  const { value, findings } = convertPolicy(policy, { kubeVersion: release });
  for (const { severity, message, hint } of findings) {
    if (severity !== 'info') notes.push({ rule: 'policy-lost', message: `in the Policy ${file}, ${message}`, hint });
  }
  if (value === undefined) return false;
  const holdsAll = (key: string): boolean =>
    listAt(value, [key]).every((item) => listAt(config.get(), [key]).some((other) => sameValue(item, other)));
  if (isNewConfig) config.set([], value);
  else if (!(holdsAll('profiles') && holdsAll('extenders'))) return false;
  // With the policy flags gone, the config stays for good.
  managedFields.delete('config');
  const message = `the Policy in ${file} becomes the config, and --policy-config-file is removed`;
  notes.push({ rule: 'policy-converted', message, hint: 'The scheduler no longer reads that file.' });
  return true;
}
