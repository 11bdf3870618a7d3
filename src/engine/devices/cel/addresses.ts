// Matches pkg/cel/library/ip.go, cidr.go and urls.go in k8s.io/apiserver.
import { isIP, SocketAddress } from 'node:net';
import type { Environment } from '@marcbachmann/cel-js';
import { groupBy } from '../../../base/collections.ts';
import { Opaque } from './values.ts';

class Address extends Opaque {
  readonly bits: bigint;
  /** 32 or 128. */
  readonly width: number;

  constructor(bits: bigint, width: number) {
    super();
    this.bits = bits;
    this.width = width;
  }

  equals(other: Address): boolean {
    return this.bits === other.bits && this.width === other.width;
  }

  override toString(): string {
    const hex = this.bits.toString(16).padStart(this.width / 4, '0');
    if (this.width === 32) return Buffer.from(hex, 'hex').join('.');
    return new SocketAddress({ address: hex.match(/.{4}/g)!.join(':'), family: 'ipv6' }).address;
  }
}

class Prefix extends Opaque {
  readonly address: Address;
  readonly length: number;

  constructor(address: Address, length: number) {
    super();
    this.address = address;
    this.length = length;
  }

  equals(other: Prefix): boolean {
    return this.length === other.length && this.address.equals(other.address);
  }

  masked({ bits, width } = this.address): Address {
    const rest = BigInt(Math.max(0, width - this.length));
    return new Address((bits >> rest) << rest, width);
  }

  contains(address: Address): boolean {
    return this.masked().equals(this.masked(address));
  }
}

class Url extends Opaque {
  readonly parts: Readonly<Record<string, string | undefined>>;

  constructor(parts: Url['parts']) {
    super();
    this.parts = parts;
  }

  equals(other: Url): boolean {
    return JSON.stringify(this.parts) === JSON.stringify(other.parts);
  }
}

/** Kubernetes takes neither a zone nor an IPv4 address inside an IPv6 one. */
function parseAddress(text: string): Address | undefined {
  if (isIP(text) === 4) return new Address(BigInt(`0x${Buffer.from(text.split('.').map(Number)).toString('hex')}`), 32);
  if (isIP(text) !== 6 || /[%.]/.test(text)) return undefined;
  const [head = [], tail = []] = text.split('::').map((half) => half.split(':').filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill('0'), ...tail];
  return new Address(BigInt(`0x${groups.map((group) => group.padStart(4, '0')).join('')}`), 128);
}

function parsePrefix(text: string): Prefix | undefined {
  const [, start = '', length] = /^([^/]+)\/(0|[1-9]\d{0,2})$/.exec(text) ?? [];
  const address = parseAddress(start);
  return address && Number(length) <= address.width ? new Prefix(address, Number(length)) : undefined;
}

/** Go keeps the parts as they were written, which the URL class does not. */
const URL_SYNTAX =
  /^(?:(?<Scheme>[A-Za-z][\dA-Za-z+.-]*):(?:\/\/(?:[^/?#@]*@)?(?<Host>(?:\[(?<address>[^\]]*)\]|(?<Hostname>[^/?#:\s]*))(?::(?<Port>\d*))?))?)?(?<path>\/[^?#]*)?(?:\?(?<query>[^#]*))?(?:#.*)?$/;

function parseUrl(text: string): Url | undefined {
  const parts = URL_SYNTAX.exec(text)?.groups;
  if (!parts?.['Scheme'] && !parts?.['path']) return undefined;
  const EscapedPath = encodeURI(parts['path'] ?? '').replaceAll('%25', '%');
  const Scheme = parts['Scheme']?.toLowerCase();
  return new Url({ ...parts, Scheme, Hostname: parts['address'] ?? parts['Hostname'], EscapedPath });
}

const RANGES = {
  isUnspecified: ['0.0.0.0/32', '::/128'],
  isLoopback: ['127.0.0.0/8', '::1/128'],
  isLinkLocalMulticast: ['224.0.0.0/24', 'ff02::/16'],
  isLinkLocalUnicast: ['169.254.0.0/16', 'fe80::/10'],
};
const NOT_GLOBAL_UNICAST = [...Object.values(RANGES).flat(), '255.255.255.255/32', '224.0.0.0/4', 'ff00::/8'];

export function addAddresses(env: Environment): void {
  /** Adds the type, its constructor and its test. Gives the constructor. */
  const addType = <T>(
    name: string,
    type: new (...args: never[]) => T,
    parse: (text: string) => T | undefined,
  ): ((text: string) => T) => {
    const construct = (text: string): T => {
      const value = parse(text);
      if (value) return value;
      throw new Error(`${name} parse error: ${JSON.stringify(text)}`);
    };
    env.registerType(name, type);
    env.registerFunction(`${name.toLowerCase()}(string): ${name}`, construct);
    env.registerFunction(`is${name}(string): bool`, (text: string) => parse(text) !== undefined);
    return construct;
  };

  const ip = addType('IP', Address, parseAddress);
  const cidr = addType('CIDR', Prefix, parsePrefix);
  const isIn = (ranges: string[], address: Address): boolean => ranges.some((range) => cidr(range).contains(address));
  env.registerFunction('string(IP): string', String);
  env.registerFunction('ip_isCanonical(string): bool', (text: string) => String(ip(text)) === text);
  env.registerFunction('IP.family(): int', ({ width }: Address) => (width === 32 ? 4n : 6n));
  env.registerFunction('IP.isGlobalUnicast(): bool', (address: Address) => !isIn(NOT_GLOBAL_UNICAST, address));
  for (const [name, ranges] of Object.entries(RANGES))
    env.registerFunction(`IP.${name}(): bool`, (address: Address) => isIn(ranges, address));

  const covers = (outer: Prefix, inner: Prefix): boolean =>
    outer.length <= inner.length && outer.contains(inner.address);
  env.registerFunction('string(CIDR): string', ({ address, length }: Prefix) => `${String(address)}/${length}`);
  env.registerFunction('CIDR.ip(): IP', ({ address }: Prefix) => address);
  env.registerFunction('CIDR.prefixLength(): int', ({ length }: Prefix) => BigInt(length));
  env.registerFunction('CIDR.masked(): CIDR', (prefix: Prefix) => new Prefix(prefix.masked(), prefix.length));
  env.registerFunction('CIDR.containsIP(IP): bool', (prefix: Prefix, address: Address) => prefix.contains(address));
  env.registerFunction('CIDR.containsIP(string): bool', (prefix: Prefix, text: string) => prefix.contains(ip(text)));
  env.registerFunction('CIDR.containsCIDR(CIDR): bool', covers);
  env.registerFunction('CIDR.containsCIDR(string): bool', (prefix: Prefix, text: string) => covers(prefix, cidr(text)));

  addType('URL', Url, parseUrl);
  for (const part of ['Scheme', 'Host', 'Hostname', 'Port', 'EscapedPath'])
    env.registerFunction(`URL.get${part}(): string`, ({ parts }: Url) => parts[part] ?? '');
  env.registerFunction('URL.getQuery(): map<string, list<string>>', ({ parts }: Url) => {
    const byKey = groupBy(new URLSearchParams(parts['query']), ([key]) => key);
    return new Map(Array.from(byKey, ([key, pairs]) => [key, pairs.map(([, value]) => value)]));
  });
}
