import { HARMLESS } from '../../../documents/findings.ts';
import { list, struct } from '../../schema/collections.ts';
import { boolean, int32, string } from '../../schema/scalars.ts';
import { ALL_LIFE_TIME_STATES } from '../field-history.ts';
import { strings, uint } from '../schema.ts';
import { argsType, checkChoices } from './args-type.ts';
import { checkOneSided, checkOwnerKinds, checkScope, nameFilter, SCOPE } from './scope.ts';

export const POD_LIFE_TIME = argsType({
  points: ['deschedule'],
  fields: {
    ...SCOPE,
    ownerKinds: nameFilter,
    maxPodLifeTimeSeconds: uint,
    states: strings,
    conditions: list(struct({ type: string, status: string, reason: string, minTimeSinceLastTransitionSeconds: uint })),
    exitCodes: list(int32),
    includingInitContainers: boolean,
    includingEphemeralContainers: boolean,
  },
  check(args, report, { behaviours }) {
    const { ownerKinds, states = [], conditions = [], exitCodes = [] } = args;
    checkScope(args, report);
    checkOneSided(ownerKinds, 'ownerKinds', report);
    for (const side of ['include', 'exclude'] as const)
      checkOwnerKinds(ownerKinds?.[side], ['ownerKinds', side], report);
    checkChoices(states, ALL_LIFE_TIME_STATES, ['states'], report);
    for (const [index, { type, status, reason, minTimeSinceLastTransitionSeconds }] of conditions.entries()) {
      if (!type && !status && !reason && minTimeSinceLastTransitionSeconds === undefined) {
        report(
          'invalid-args',
          ['conditions', index],
          'the condition is empty',
          'Give it a type, status, reason or minTimeSinceLastTransitionSeconds.',
        );
      } else if (status && !['True', 'False', 'Unknown'].includes(status)) {
        report(
          'never-matches',
          ['conditions', index, 'status'],
          `no condition has the status "${status}"`,
          'Use "True", "False" or "Unknown".',
          HARMLESS,
        );
      }
    }
    if (args.maxPodLifeTimeSeconds === undefined && !behaviours.lifeTimeIsOptional) {
      report(
        'invalid-args',
        [],
        'before 0.35.1, PodLifeTime needs maxPodLifeTimeSeconds',
        'Set it. With 0, pods of any age are evicted.',
      );
    } else if (args.maxPodLifeTimeSeconds === undefined && states.length + conditions.length + exitCodes.length === 0) {
      report(
        'invalid-args',
        [],
        'PodLifeTime has no criterion',
        'Set maxPodLifeTimeSeconds, states, conditions or exitCodes.',
      );
    }
    if (args.includingInitContainers && states.length + exitCodes.length === 0) {
      report(
        'no-effect',
        ['includingInitContainers'],
        'init containers count only for states and exitCodes',
        'Set one of them, or remove it.',
        HARMLESS,
      );
    }
    if (args.includingEphemeralContainers && states.length === 0) {
      report(
        'no-effect',
        ['includingEphemeralContainers'],
        'ephemeral containers count only for states',
        'Set states, or remove it.',
        HARMLESS,
      );
    }
  },
});
