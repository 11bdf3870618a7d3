import type { Program } from '../program.ts';
import { isLegacyPolicy } from './legacy-policy.ts';

export const KUBE_SCHEDULER = {
  kind: 'kube-scheduler',
  title: 'KubeSchedulerConfiguration',
  marker:
    /KubeSchedulerConfiguration|kubescheduler\.config\.k8s\.io|^(?=[^]*kind[\\"]*\s*:[\s\\"']*Policy\b)[^]*(predicates|priorities|extenders)[\\"]*\s*:/,
  refusesFlowYaml: true,
  recognises: ({ kind = null, apiVersion = 'v1' }) =>
    isLegacyPolicy({ kind, apiVersion }) ||
    kind === 'KubeSchedulerConfiguration' ||
    (typeof apiVersion === 'string' && apiVersion.startsWith('kubescheduler.config.k8s.io')),
  module: () => import('./load.ts'),
  migration: () => import('./migrate/migrate.ts'),
} satisfies Program<'kube-scheduler'>;
