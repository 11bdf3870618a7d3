import type { Program } from '../program.ts';
import { findTasPod } from './pod-template.ts';

export const TAS = {
  kind: 'tas',
  title: 'TASPolicy',
  marker: /\bTASPolicy\b|\btelemetry-policy\b|\btelemetry\/scheduling\b/,
  isApiObject: true,
  recognises: (value) => value['kind'] === 'TASPolicy' || findTasPod(value) !== undefined,
  module: () => import('./load.ts'),
} satisfies Program<'tas'>;
