/** Defects of vc-scheduler that Stowage does not copy, and by release the recorded cases that show each. */
export const DEFECTS: { description: string; cases: Record<number, string[]> }[] = [
  {
    description: 'vc-scheduler overlooks the affinity terms of pods that it placed earlier in the same cycle',
    cases: { 15: ['nodes/30', 'nodes/53'] },
  },
  {
    description: 'the pre-release puts every pod on the first card under the spread policy; the cause is not known',
    cases: { 16: ['vgpu/1'] },
  },
];
