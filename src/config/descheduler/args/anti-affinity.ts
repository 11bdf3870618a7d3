import { argsType } from './args-type.ts';
import { checkScope, SCOPE } from './scope.ts';

export const ANTI_AFFINITY = argsType({ points: ['deschedule'], fields: SCOPE, check: checkScope });
