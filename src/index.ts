export { InputError, OperationError, StowageError } from './base/errors.ts';
export type { Finding, Severity } from './documents/finding.ts';
export { parseRelease, type Release } from './kube/release.ts';
export { check, type CheckOptions, type CheckResult } from './operations/check.ts';
export { render, type RenderOptions, type RenderResult } from './operations/render.ts';
