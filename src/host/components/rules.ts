import type { ModelFindings } from '../../config/aks-engine/rules.ts';
import type { RuleTable } from '../../documents/findings.ts';

export const COMPONENT_RULES = {
  group: 'components',
  rules: {
    'version-jump': { severity: 'error', description: 'A component would move by more than one minor release.' },
    unusable: { severity: 'error', description: "The model's version, amounts or data cannot go into a manifest." },
    'etcd-backup': { severity: 'warning', description: 'The minor release changes, which no rollback fully undoes.' },
    'ahead-of-apiserver': { severity: 'error', description: 'A component would become newer than the API server.' },
    'not-generated': {
      severity: 'warning',
      description: 'A manifest is missing, and a new one could not start.',
    },
    'missing-file': { severity: 'warning', description: 'A new manifest names a file that is not on the host.' },
    'command-kept': {
      severity: 'warning',
      description: "A shell script starts the component, so the model's command is not set.",
    },
    removed: { severity: 'warning', description: 'A component is disabled in the model, and its manifest is removed.' },
  },
} satisfies RuleTable;

/** Placed in the apimodel. */
export type Notes = ModelFindings<keyof typeof COMPONENT_RULES.rules>;
