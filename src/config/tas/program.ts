import type { Program } from '../program.ts';
import { findTasPod } from './pod-template.ts';

export const TAS = {
  kind: 'tas',
  title: 'TASPolicy',
  marker: /\bTASPolicy\b|\btelemetry\.intel\.com\/|\btelemetry-policy\b|\btelemetry\/scheduling\b/,
  isApiObject: true,
  recognises: (value) =>
    value['kind'] === 'TASPolicy' ||
    (value['apiVersion'] === 'telemetry.intel.com/v1alpha1' && !('items' in value)) ||
    findTasPod(value) !== undefined,
  module: () => import('./load.ts'),
} satisfies Program<'tas'>;
