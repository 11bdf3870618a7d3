import { OperationError } from '../../base/errors.ts';
import type { Finding } from '../../documents/finding.ts';

/** A program would refuse its config, so there is nothing to simulate or apply. */
export class ConfigError extends OperationError {
  override readonly name: string = 'ConfigError';
  readonly findings: Finding[];
  // Private, so that printing the error does not print the files, which may hold secrets.
  readonly #sources: ReadonlyMap<string, string>;

  constructor(
    { findings, sources }: { findings: Finding[]; sources: ReadonlyMap<string, string> },
    undone = 'simulated',
  ) {
    super(`nothing was ${undone}, since a config has errors`, { hint: 'Fix them, and run this again.' });
    this.findings = findings;
    this.#sources = sources;
  }

  /** The text of the files that the findings point into. */
  get sources(): ReadonlyMap<string, string> {
    return this.#sources;
  }
}
