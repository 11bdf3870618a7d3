import type { Program } from '../program.ts';

export const KUBE_SCHEDULER = {
  kind: 'kube-scheduler',
  title: 'KubeSchedulerConfiguration',
  marker: /KubeSchedulerConfiguration|kubescheduler\.config\.k8s\.io/,
  recognises: ({ kind, apiVersion }) =>
    kind === 'KubeSchedulerConfiguration' ||
    (typeof apiVersion === 'string' && apiVersion.startsWith('kubescheduler.config.k8s.io')),
  module: () => import('./load.ts'),
} satisfies Program<'kube-scheduler'>;
