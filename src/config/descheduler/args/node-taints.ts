import { boolean } from '../../schema/scalars.ts';
import { strings } from '../schema.ts';
import { argsType } from './args-type.ts';
import { checkScope, SCOPE } from './scope.ts';

export const NODE_TAINTS = argsType({
  points: ['deschedule'],
  fields: { ...SCOPE, includePreferNoSchedule: boolean, excludedTaints: strings, includedTaints: strings },
  check(args, report) {
    const { includedTaints, excludedTaints } = args;
    checkScope(args, report);
    if (includedTaints?.length && excludedTaints?.length) {
      report(
        'invalid-args',
        ['includedTaints'],
        'both includedTaints and excludedTaints are set',
        'Keep one of the two.',
      );
    }
    if (includedTaints?.length === 0) {
      report(
        'evicts-nothing',
        ['includedTaints'],
        'an empty includedTaints matches no taint',
        'To match every taint, remove the field.',
      );
    }
    for (const field of ['includedTaints', 'excludedTaints'] as const) {
      for (const [index, taint] of (args[field] ?? []).entries()) {
        if (!/[:*]|=$/.test(taint)) continue;
        report(
          'never-matches',
          [field, index],
          `"${taint}" matches no taint`,
          'Write key or key=value, with no effect and no pattern.',
          { harmless: field === 'includedTaints' },
        );
      }
    }
  },
});
