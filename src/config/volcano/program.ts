import type { Program } from '../program.ts';

export const VOLCANO = {
  kind: 'volcano',
  title: 'Volcano scheduler conf',
  // The lookaheads try only the first of each key, which keeps the search linear.
  marker: /^(?=([^]*?\bactions"?\s*:))\1[^]*\b(?:allocate|enqueue|tiers)\b|^(?=([^]*?\btiers"?\s*:))\2[^]*\bplugins\b/,
  // The conf has no kind, and other tools' files have an `actions` or a `tiers` too.
  recognises: ({ kind, actions, tiers }) =>
    kind === undefined &&
    (/\b(?:enqueue|allocate|backfill|preempt|reclaim)\b/i.test(
      [actions]
        .flat()
        .filter((each) => typeof each === 'string')
        .join(),
    ) ||
      [tiers].flat().some((tier) => typeof tier === 'object' && tier !== null && 'plugins' in tier)),
  module: () => import('./load.ts'),
} satisfies Program<'volcano'>;
