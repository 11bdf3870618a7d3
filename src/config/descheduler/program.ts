import type { Program } from '../program.ts';

export const DESCHEDULER = {
  kind: 'descheduler',
  title: 'DeschedulerPolicy',
  marker: /DeschedulerPolicy|descheduler\/v1alpha/,
  refusesFlowYaml: true,
  recognises: ({ kind, apiVersion }) =>
    kind === 'DeschedulerPolicy' || (typeof apiVersion === 'string' && apiVersion.startsWith('descheduler/')),
  module: () => import('./load.ts'),
  migration: () => import('./migrate.ts'),
} satisfies Program<'descheduler'>;
