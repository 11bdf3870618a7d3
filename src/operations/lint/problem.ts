import type { Path } from '../../documents/document.ts';
import type { ObjectPlace } from '../../snapshot/read.ts';
import type { WorkloadRule } from './rules.ts';

/** An object that a finding can be about. */
export interface Subject {
  kind: string;
  name: string;
  namespace?: string;
  /** Absent for an object of a live cluster. */
  place?: ObjectPlace;
}

/** A finding before its line and column are known. */
export interface ObjectProblem {
  rule: WorkloadRule;
  subject: Subject;
  /** From the object's root. */
  path: Path;
  /** What follows the object's name. */
  message: string;
  hint: string;
}

/** `Deployment shop/web`. */
export function titleOf({ kind, namespace, name }: Subject): string {
  return `${kind} ${namespace ? `${namespace}/` : ''}${name}`;
}
