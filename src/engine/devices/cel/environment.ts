// Matches cel/compile.go in k8s.io/dynamic-resource-allocation: what a selector can see and call.
import { createRequire } from 'node:module';
import type { Environment } from '@marcbachmann/cel-js';
import { getOrCreate } from '../../../base/collections.ts';
import type { DeviceAttribute, DeviceSpec } from '../../../kube/objects/devices.ts';
import { nanosOf } from '../../../kube/quantity.ts';
import { parseSemver } from '../../../kube/semver.ts';
import { addAddresses } from './addresses.ts';
import { addCollections } from './collections.ts';
import { addCore } from './core.ts';
import type { CostMeter } from './cost.ts';
import { addFormats } from './formats.ts';
import { addQuantities, addVersions, Quantity, Version } from './quantities.ts';
import { addStrings } from './strings.ts';

type ByDomain = Map<string, Map<string, unknown>>;

const EMPTY = new Map<string, unknown>();

/** The variable `device`. Its maps are made when they are first read, since many selectors read only `driver`. */
export class DeviceVariable {
  readonly driver: string;
  readonly allowMultipleAllocations: boolean;
  readonly #spec: DeviceSpec;
  #attributes: ByDomain | undefined;
  #capacity: ByDomain | undefined;

  constructor(driver: string, spec: DeviceSpec) {
    this.driver = driver;
    this.allowMultipleAllocations = spec.allowMultipleAllocations ?? false;
    this.#spec = spec;
  }

  get attributes(): ByDomain {
    return (this.#attributes ??= byDomain(this.driver, this.#spec.attributes, valueOf));
  }

  get capacity(): ByDomain {
    return (this.#capacity ??= byDomain(this.driver, this.#spec.capacity, ({ value }) => new Quantity(nanosOf(value))));
  }
}

/** Loads the library, which takes some tens of milliseconds. */
export function newEnvironment(meter: CostMeter): Environment {
  const cel = createRequire(import.meta.url)('@marcbachmann/cel-js') as typeof import('@marcbachmann/cel-js');
  const env = new cel.Environment({
    enableOptionalTypes: true,
    // cel-js would refuse a literal beside an attribute, whose type is not known. The length of a selector bounds the rest.
    homogeneousAggregateLiterals: false,
    limits: { maxDepth: 1000, maxListElements: Infinity, maxMapEntries: Infinity },
  });
  addCore(env, meter);
  addQuantities(env);
  addVersions(env);
  addCollections(env, meter);
  addStrings(env, meter);
  addAddresses(env);
  addFormats(env, (value) => cel.Optional.of(value));
  env.registerFunction('OptionalNamespace.ofNonZeroValue(A): optional<A>', (_: unknown, value: unknown) =>
    cel.Optional.of(value && !(Array.isArray(value) && value.length === 0) ? value : undefined),
  );
  env.registerType('Device', {
    ctor: DeviceVariable,
    fields: {
      driver: 'string',
      allowMultipleAllocations: 'bool',
      attributes: 'map<string, map<string, dyn>>',
      capacity: 'map<string, map<string, Quantity>>',
    },
  });
  return env.registerVariable('device', 'Device');
}

function valueOf({ int, bool, string, version }: DeviceAttribute): unknown {
  if (int !== undefined) return BigInt(int);
  return version === undefined ? (string ?? bool) : new Version(parseSemver(version)!);
}

/** A name without a domain is in the driver's. A domain that the device does not have reads as an empty map. */
function byDomain<T>(driver: string, items: Readonly<Record<string, T>> = {}, read: (item: T) => unknown): ByDomain {
  const domains: ByDomain = new Map();
  for (const name in items) {
    const slash = name.indexOf('/');
    const domain = getOrCreate(domains, slash < 0 ? driver : name.slice(0, slash), () => new Map<string, unknown>());
    domain.set(name.slice(slash + 1), read(items[name]!));
  }
  // Not a subclass, since cel-js knows a map by its constructor.
  return Object.assign(domains, { get: getOrEmpty });
}

function getOrEmpty(this: ByDomain, domain: string): Map<string, unknown> {
  return (Map.prototype.get.call(this, domain) as Map<string, unknown> | undefined) ?? EMPTY;
}
