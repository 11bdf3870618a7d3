/** Defects of vc-scheduler that Stowage does not copy, and by release the recorded cases that show each. */
export const DEFECTS: { description: string; cases: Record<number, string[]> }[] = [
  {
    description: 'vc-scheduler overlooks the affinity terms of pods that it placed earlier in the same cycle',
    cases: { 15: ['nodes/30', 'nodes/53'] },
  },
  {
    description: 'the pre-release leaves the cards of a discarded gang taken for the rest of the cycle',
    cases: { 16: ['vgpu/1'] },
  },
  {
    description: 'vc-scheduler leaves the cards of a pod that met a node lock taken for the rest of the cycle',
    cases: { 15: ['node-locks/8'] },
  },
  {
    description: 'vc-scheduler gives one MIG instance to two pods that it places in the same cycle',
    cases: { 15: ['mig/4'], 16: ['mig/4'] },
  },
];
