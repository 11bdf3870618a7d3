// Stand-ins for the names and uids that Kubernetes draws at random. The same seed always gives the same text.

import { hash } from 'node:crypto';

/** The characters of generated names: no vowels, so no words. */
const ALPHABET = 'bcdfghjklmnpqrstvwxz2456789';
const MAX_NAME_LENGTH = 63;
const SUFFIX_LENGTH = 5;
/** Shares no factor with the alphabet's length, so stepping by it visits every suffix before any repeats. */
const STRIDE = 8_868_113;

/** In hexadecimal. */
function digest(seed: string): string {
  return hash('sha256', seed);
}

function spell(number: number, length: number): string {
  let text = '';
  for (let rest = number; text.length < length; rest = Math.floor(rest / ALPHABET.length))
    text += ALPHABET[rest % ALPHABET.length];
  return text;
}

/** In the style of `pod-template-hash`. */
export function shortHash(seed: string): string {
  return spell(parseInt(digest(seed).slice(0, 12), 16), 10);
}

/** What `generateName: prefix` gives. For one prefix, each `serial` gives a different name. */
export function generatedName(prefix: string, serial: number): string {
  const suffix = spell(parseInt(digest(prefix).slice(0, 8), 16) + serial * STRIDE, SUFFIX_LENGTH);
  return prefix.slice(0, MAX_NAME_LENGTH - SUFFIX_LENGTH) + suffix;
}

export function generatedUid(seed: string): string {
  return digest(seed).replace(/^(.{8})(.{4})(.{4})(.{4})(.{12}).*/, '$1-$2-$3-$4-$5');
}
