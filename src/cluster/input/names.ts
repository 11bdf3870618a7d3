import { createHash } from 'node:crypto';

// Stand-ins for the names and uids that Kubernetes draws at random. The same seed always gives the same text.

/** The characters of generated names: no vowels, so no words. */
const ALPHABET = 'bcdfghjklmnpqrstvwxz2456789';
const MAX_NAME_LENGTH = 63;
const SUFFIX_LENGTH = 5;

function digest(seed: string): Buffer {
  return createHash('sha256').update(seed).digest();
}

export function hashText(seed: string, length: number): string {
  return Array.from(digest(seed).subarray(0, length), (byte) => ALPHABET[byte % ALPHABET.length]).join('');
}

export function generatedName(prefix: string, seed: string): string {
  return prefix.slice(0, MAX_NAME_LENGTH - SUFFIX_LENGTH) + hashText(seed, SUFFIX_LENGTH);
}
