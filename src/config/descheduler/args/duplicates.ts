import { strings } from '../schema.ts';
import { argsType } from './args-type.ts';
import { checkOwnerKinds, checkScope, nameFilter } from './scope.ts';

export const DUPLICATES = argsType({
  points: ['balance'],
  fields: { namespaces: nameFilter, excludeOwnerKinds: strings },
  check(args, report) {
    checkScope(args, report);
    checkOwnerKinds(args.excludeOwnerKinds, ['excludeOwnerKinds'], report);
  },
});
