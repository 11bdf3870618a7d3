// Semantic versions as device attributes have them: strictly by semver.org 2.0.0, with parts of up to 64 bits.

export interface Semver {
  /** Major, minor and patch. */
  parts: readonly bigint[];
  prerelease: readonly string[];
}

const NUMBER = /^(0|[1-9]\d*)$/;
const DIGITS = /^\d+$/;
const SYNTAX = /^(\d+)\.(\d+)\.(\d+)(?:-([\dA-Za-z.-]+))?(?:\+([\dA-Za-z.-]+))?$/;

export function parseSemver(text: string): Semver | undefined {
  const found = SYNTAX.exec(text);
  if (!found) return undefined;
  const parts = found.slice(1, 4);
  const [prerelease = [], build = []] = found.slice(4).map((each: string | undefined) => each?.split('.'));
  const numbers = [...parts, ...prerelease.filter((each) => DIGITS.test(each))];
  const isSound =
    numbers.every((each) => NUMBER.test(each) && BigInt(each) < 2n ** 64n) && ![...prerelease, ...build].includes('');
  return isSound ? { parts: parts.map(BigInt), prerelease } : undefined;
}

/** -1, 0 or 1. A prerelease comes before its release. */
export function compareSemver(a: Semver, b: Semver): number {
  for (const [i, part] of a.parts.entries()) if (part !== b.parts[i]) return order(part, b.parts[i]!);
  if (!a.prerelease.length || !b.prerelease.length) return order(b.prerelease.length, a.prerelease.length);
  for (const [i, mine] of a.prerelease.entries()) {
    const theirs = b.prerelease[i];
    if (theirs === undefined) return 1;
    if (mine === theirs) continue;
    const [isNumber, isOtherNumber] = [DIGITS.test(mine), DIGITS.test(theirs)];
    if (isNumber !== isOtherNumber) return isNumber ? -1 : 1;
    return isNumber ? order(BigInt(mine), BigInt(theirs)) : order(mine, theirs);
  }
  return order(a.prerelease.length, b.prerelease.length);
}

function order<T>(a: T, b: T): number {
  return a < b ? -1 : a > b ? 1 : 0;
}
