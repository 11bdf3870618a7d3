import { error, info, warning, type RuleTable } from '../findings.ts';

/** Rules for the file around a config. */
export const WRAPPER_RULES = {
  group: 'wrapper',
  rules: {
    refused: error('The tool that reads the outer file refuses a scheduler setting.'),
    'no-kubeconfig': error("A control plane's scheduler is given a config that names no kubeconfig."),
    'too-new': error("The image beside a config predates the config's apiVersion."),
    'unknown-field': warning('The tool that reads the outer file drops a scheduler setting.'),
    'not-mounted': warning("A config's path is in none of the scheduler's volumes."),
    'ca-key-mounted': warning("A volume gives the scheduler the cluster CA's private key."),
    'chart-defaults': warning("A Helm chart's default policy runs in place of the one meant."),
    'unread-value': warning("A key in the values of the descheduler's or Volcano's chart is misspelt or misplaced."),
    'not-found': info('A program is pointed at a config that is not among the files.'),
    'old-release': warning('A config is for a release too old to judge, and is not checked.'),
  },
} satisfies RuleTable;

export type WrapperRule = keyof typeof WRAPPER_RULES.rules;
