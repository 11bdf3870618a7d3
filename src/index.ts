export { InputError, OperationError, StowageError } from './base/errors.ts';
export type { Finding, Severity } from './documents/finding.ts';
