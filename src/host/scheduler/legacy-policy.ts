import { convertPolicy } from '../../config/kube-scheduler/migrate/migrate.ts';
import { parseDocuments } from '../../documents/parse.ts';
import { flagNamed } from '../command-line.ts';
import { readText } from '../files.ts';
import { hostPathOf } from '../static-pod.ts';
import type { Session } from './session.ts';

const POLICY_FLAGS = [
  'policy-config-file',
  'policy-configmap',
  'policy-configmap-namespace',
  'use-legacy-policy-config',
];
const LOST = 'its predicates, priorities and extenders no longer apply';
const CONVERT = 'convert it with `stowage migrate`, and give the result to `stowage apply`';

/** Takes the legacy policy flags out. A Policy file becomes the config, unless there is one already. */
export function retirePolicy(session: Session, isNewConfig: boolean): void {
  const { manifest, notes } = session;
  const value = (name: string): string | undefined => flagNamed(manifest.commandLine, name)?.value;
  const [file, configMap] = [value('policy-config-file'), value('policy-configmap')];
  if (file && !(isNewConfig && convert(session, file))) {
    const message = `--policy-config-file is removed, and the Policy in ${file} is not converted: ${LOST}`;
    notes.push({ rule: 'policy-lost', message, hint: `To keep them, ${CONVERT}.` });
  }
  if (configMap) {
    const namespace = value('policy-configmap-namespace') ?? 'kube-system';
    notes.push({
      rule: 'policy-lost',
      message: `--policy-configmap is removed, and the Policy in the ConfigMap ${namespace}/${configMap} is not on the host: ${LOST}`,
      hint: `To keep them, save the ConfigMap's policy.cfg as a file, ${CONVERT}.`,
    });
  }
  for (const name of POLICY_FLAGS) manifest.removeFlag(name);
}

function convert({ draft, manifest, config, ledger, release, notes }: Session, file: string): boolean {
  const hostPath = hostPathOf(manifest.staticPod, file);
  const source = hostPath === undefined ? undefined : readText(draft, hostPath);
  const policy = source && parseDocuments(source)[0];
  if (policy === undefined || policy.fault) return false;
  const { value, findings } = convertPolicy(policy, { kubeVersion: release });
  for (const { severity, message, hint } of findings) {
    if (severity !== 'info') notes.push({ rule: 'policy-lost', message: `in the Policy ${file}, ${message}`, hint });
  }
  if (value === undefined) return false;
  config.set([], value);
  // With the policy flags gone, the config stays for good.
  ledger.delete('config');
  const message = `the Policy in ${file} becomes the config, and --policy-config-file is removed`;
  notes.push({ rule: 'policy-converted', message, hint: 'The scheduler no longer reads that file.' });
  return true;
}
