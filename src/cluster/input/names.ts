// Stand-ins for the names and uids that Kubernetes draws at random. The same seed always gives the same text.

import { createHash } from 'node:crypto';

/** The characters of generated names: no vowels, so no words. */
const ALPHABET = 'bcdfghjklmnpqrstvwxz2456789';
const MAX_NAME_LENGTH = 63;
const SUFFIX_LENGTH = 5;
/** Shares no factor with the alphabet's length, so stepping by it visits every suffix before any repeats. */
const STRIDE = 8_868_113;

function digest(seed: string): Buffer {
  return createHash('sha256').update(seed).digest();
}

function spell(number: number, length: number): string {
  const letter = (place: number): string => ALPHABET[Math.floor(number / ALPHABET.length ** place) % ALPHABET.length]!;
  return Array.from({ length }, (_, place) => letter(place)).join('');
}

/** In the style of `pod-template-hash`. */
export function shortHash(seed: string): string {
  return spell(digest(seed).readUIntBE(0, 6), 10);
}

/** What `generateName: prefix` gives. For one prefix, each `serial` gives a different name. */
export function generatedName(prefix: string, serial: number): string {
  const suffix = spell(digest(prefix).readUInt32BE() + serial * STRIDE, SUFFIX_LENGTH);
  return prefix.slice(0, MAX_NAME_LENGTH - SUFFIX_LENGTH) + suffix;
}

export function generatedUid(seed: string): string {
  return digest(seed)
    .toString('hex', 0, 16)
    .replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
}
