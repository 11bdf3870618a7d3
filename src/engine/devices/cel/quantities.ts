// Matches pkg/cel/library/quantity.go and semverlib.go in k8s.io/apiserver.
import type { Environment } from '@marcbachmann/cel-js';
import { parseQuantity } from '../../../kube/quantity.ts';
import { compareSemver, parseSemver, type Semver } from '../../../kube/semver.ts';
import { compare, Opaque } from './values.ts';

const NANO = 10n ** 9n;

export class Quantity extends Opaque {
  readonly nanos: bigint;
  /** Go calls no quantity an integer that was written with a fraction or a unit below one, such as 1000m. */
  readonly hasFraction: boolean;

  constructor(nanos: bigint, hasFraction = false) {
    super();
    this.nanos = nanos;
    this.hasFraction = hasFraction;
  }

  get isInteger(): boolean {
    if (this.hasFraction) return false;
    return this.nanos % NANO === 0n && BigInt.asIntN(64, this.nanos / NANO) === this.nanos / NANO;
  }

  equals(other: Quantity): boolean {
    return this.nanos === other.nanos;
  }
}

export class Version extends Opaque {
  readonly semver: Semver;

  constructor(semver: Semver) {
    super();
    this.semver = semver;
  }

  equals(other: Version): boolean {
    return compareSemver(this.semver, other.semver) === 0;
  }
}

export function addQuantities(env: Environment): void {
  env.registerType('Quantity', Quantity);
  env.registerFunction('isQuantity(string): bool', (text: string) => parseQuantity(text) !== undefined);
  env.registerFunction('quantity(string): Quantity', (text: string) => {
    const nanos = parseQuantity(text);
    if (nanos !== undefined) return new Quantity(nanos, /[num]$|\.\d+(.i)?$/.test(text));
    throw new Error(`${JSON.stringify(text)} is not a quantity`);
  });
  env.registerFunction('sign(Quantity): int', ({ nanos }: Quantity) => BigInt(compare(nanos, 0n)));
  env.registerFunction('Quantity.isInteger(): bool', ({ isInteger }: Quantity) => isInteger);
  env.registerFunction('Quantity.asApproximateFloat(): double', ({ nanos }: Quantity) => Number(nanos) / 1e9);
  env.registerFunction('Quantity.asInteger(): int', ({ isInteger, nanos }: Quantity) => {
    if (isInteger) return nanos / NANO;
    throw new Error('cannot convert value to integer');
  });
  for (const [name, sign] of Object.entries({ add: 1n, sub: -1n })) {
    const plus = (a: Quantity, b: Quantity): Quantity =>
      new Quantity(a.nanos + sign * b.nanos, a.hasFraction || b.hasFraction);
    env.registerFunction(`Quantity.${name}(Quantity): Quantity`, plus);
    env.registerFunction(`Quantity.${name}(int): Quantity`, (a: Quantity, b: bigint) =>
      plus(a, new Quantity(b * NANO)),
    );
  }
  addOrder(env, 'Quantity', (a: Quantity, b: Quantity) => compare(a.nanos, b.nanos));
}

export function addVersions(env: Environment): void {
  const parse = (text: string, normalizes = false): Semver | undefined =>
    parseSemver(normalizes ? normalized(text) : text);
  env.registerType('Semver', Version);
  for (const args of ['string', 'string, bool']) {
    env.registerFunction(`isSemver(${args}): bool`, (text: string, normalizes?: boolean) => !!parse(text, normalizes));
    env.registerFunction(`semver(${args}): Semver`, (text: string, normalizes?: boolean) => {
      const semver = parse(text, normalizes);
      if (semver) return new Version(semver);
      throw new Error(`${JSON.stringify(text)} is not a semantic version`);
    });
  }
  for (const [index, name] of ['major', 'minor', 'patch'].entries())
    env.registerFunction(`Semver.${name}(): int`, ({ semver }: Version) => semver.parts[index]);
  addOrder(env, 'Semver', (a: Version, b: Version) => compareSemver(a.semver, b.semver));
}

function addOrder<T>(env: Environment, type: string, order: (a: T, b: T) => number): void {
  env.registerFunction(`${type}.compareTo(${type}): int`, (a: T, b: T) => BigInt(order(a, b)));
  env.registerFunction(`${type}.isLessThan(${type}): bool`, (a: T, b: T) => order(a, b) < 0);
  env.registerFunction(`${type}.isGreaterThan(${type}): bool`, (a: T, b: T) => order(a, b) > 0);
}

/** Drops a leading v and leading zeros, and fills in a missing minor or patch. */
function normalized(text: string): string {
  const [major = '', minor = '0', patch = '0', ...rest] = text.replace(/^v/, '').split('.');
  return [...[major, minor, patch].map((part) => part.replace(/^0+(?=\d)/, '')), ...rest].join('.');
}
