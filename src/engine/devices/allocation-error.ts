import type { Features } from '../../kube/features.ts';
import { idOf } from './device.ts';
import type { Alternative, Candidate } from './requests.ts';

const NO_SUCH_KEY_HINT =
  '. consider using CEL optional chaining (.? followed by orValue()) or guarding the check with has() for optional fields';

/** What fails a pod as soon as one node meets it. Pods with like claims share it, so it is worded for each. */
export class AllocationError extends Error {
  /** Gets the `namespace/name` of each claim. */
  readonly describe: (claims: readonly string[]) => string;

  constructor(describe: AllocationError['describe']) {
    super('cannot allocate');
    this.describe = describe;
  }
}

export function requestError({ claim, spec }: Alternative, problem: string): AllocationError {
  return new AllocationError((claims) => `claim ${claims[claim]}, request ${spec.name}: ${problem}`);
}

export function selectorError(alternative: Alternative, candidate: Candidate, features: Features): AllocationError {
  const { stage, message, index, isOfClass } = candidate.failure!;
  const isDetailed = features.detailsSelectorErrors && stage === 'runtime';
  const where = isDetailed ? ` on device ${idOf(candidate.device)}` : '';
  const hint = isDetailed && message.startsWith('no such key:') ? NO_SUCH_KEY_HINT : '';
  return new AllocationError((claims) => {
    const owner = isOfClass ? `class ${alternative.spec.deviceClassName}` : `claim ${claims[alternative.claim]}`;
    return `${owner}: selector #${index}${where}: CEL ${stage} error: ${message}${hint}`;
  });
}
