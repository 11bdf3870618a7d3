import { InvalidArgumentError, Option } from 'commander';
import { parseDeschedulerRelease } from '../config/descheduler/releases.ts';
import { parseSeconds } from '../kube/duration.ts';
import type { FeatureGates } from '../kube/feature-gates.ts';
import { parseSwitches } from '../kube/flag-types.ts';
import { parseRelease, type Release } from '../kube/release.ts';

/** Parses an option that may be given several times. */
export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function wholeNumber(least: number, most = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    const range = most === Number.MAX_SAFE_INTEGER ? `of at least ${least}` : `from ${least} to ${most}`;
    throw new InvalidArgumentError(`Give a whole number ${range}.`);
  };
}

export function decimal(text: string): number {
  if (/^(\d+\.?\d*|\.\d+)$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a number such as 1.5.');
}

/** A duration, as a number of seconds. */
export function seconds(text: string): number {
  const parsed = parseSeconds(text);
  if (parsed !== undefined && parsed >= 0) return parsed;
  throw new InvalidArgumentError('Give a duration such as 90s, 2h30m or 7d.');
}

export function release(text: string): Release {
  const parsed = parseRelease(text);
  if (parsed === undefined) throw new InvalidArgumentError('Give a version such as 1.34 or v1.34.3.');
  return parsed;
}

/** As in Go, a repeated option adds to the earlier ones. */
function featureGates(text: string, earlier?: FeatureGates): FeatureGates {
  const gates = parseSwitches(text, earlier);
  if (gates === undefined) throw new InvalidArgumentError('Give pairs such as A=true,B=false.');
  return gates;
}

export function time(text: string): Date {
  const parsed = new Date(text);
  // Without a zone the result would depend on the machine.
  if (/^\d{4}-\d\d-\d\d(T[\d:.]+(Z|[+-]\d\d:\d\d))?$/.test(text) && !Number.isNaN(parsed.getTime())) return parsed;
  throw new InvalidArgumentError('Give a time with its zone, such as 2026-01-31T12:00:00Z.');
}

/** The first format is the default. */
export function outputOption(...formats: string[]): Option {
  return new Option('-o, --output <format>', 'output format').choices(formats).default(formats[0]);
}

export function kubeVersionOption(): Option {
  return new Option(
    '--kube-version <version>',
    'Kubernetes release (default: from the image tag or the cluster, else the newest known)',
  ).argParser(release);
}

export function featureGatesOption(): Option {
  return new Option(
    '--feature-gates <gates>',
    "the scheduler's gates, as in A=true,B=false (default: its manifest's, else the release's)",
  ).argParser(featureGates);
}

export function deschedulerVersionOption(): Option {
  return new Option(
    '--descheduler-version <version>',
    'descheduler release (default: from the image tag or the chart, else the newest known)',
  ).argParser((text) => {
    if (parseDeschedulerRelease(text) === undefined)
      throw new InvalidArgumentError('Give a version such as 0.33 or v0.33.0.');
    return text;
  });
}

/** The closing part of a command's `--help`. */
export function examples(...commands: string[]): string {
  return `\nExamples:\n${commands.map((command) => `  $ ${command}`).join('\n')}`;
}
