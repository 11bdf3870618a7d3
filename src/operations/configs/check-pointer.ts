import { isLegacyPolicy } from '../../config/kube-scheduler/legacy-policy.ts';
import type { Finding } from '../../documents/finding.ts';
import { Findings } from '../../documents/findings.ts';
import type { FoundConfig, FoundPointer } from '../../documents/unwrap/found.ts';
import { WRAPPER_RULES } from '../../documents/unwrap/rules.ts';
import { mappingAt, textAt } from '../../documents/values.ts';

/** What is wrong between a program and the config that it is pointed at, if that was found. */
export function checkPointer(pointer: FoundPointer, config: FoundConfig | undefined): Finding[] {
  const { document, path, runtime } = pointer;
  const findings = new Findings(document, WRAPPER_RULES);
  if (config === undefined) {
    const message = `${runtime.program} reads ${targetOf(pointer)}, which is not among these files`;
    const flag = runtime.image ? ` with --image ${runtime.image}` : '';
    if (pointer.isCertain)
      findings.add('not-found', path, message, `Put the config beside this file, or check it on its own${flag}.`);
  } else if (pointer.needsKubeconfig && lacksKubeconfig(config)) {
    const message = `the config in ${config.document.source.file} names no kubeconfig, and kube-scheduler ignores --kubeconfig beside --config`;
    findings.add(
      'no-kubeconfig',
      path,
      message,
      'Set clientConnection.kubeconfig there; on kubeadm, to /etc/kubernetes/scheduler.conf.',
    );
  }
  return findings.list;
}

function targetOf({ given, file, configMap }: FoundPointer): string {
  if (configMap) return `${file} of the ConfigMap ${configMap.name}`;
  return file === given ? given : `${given}, mounted from ${file}`;
}

function lacksKubeconfig({ document: { value } }: FoundConfig): boolean {
  return !isLegacyPolicy(mappingAt(value, [])) && !textAt(value, ['clientConnection', 'kubeconfig']);
}
