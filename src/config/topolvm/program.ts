import type { Program } from '../program.ts';

export const TOPOLVM = {
  kind: 'topolvm',
  title: 'topolvm-scheduler config',
  marker: /\b(?:default-divisor|divisors)"?\s*:/,
  // The file has no kind, and many programs' files have a `listen`.
  recognises: (value) =>
    value['kind'] === undefined &&
    ('divisors' in value || 'default-divisor' in value || Object.keys(value).join() === 'listen'),
  module: () => import('./load.ts'),
} satisfies Program<'topolvm'>;
