// What several wrappers ask of a place.
import path from 'node:path';
import { parseRelease } from '../../kube/release.ts';
import { nearestSpan, type Mapping, type Path, type Value } from '../document.ts';
import { hasPlaceholder } from '../template.ts';
import { listAt, textAt, valueAt } from '../values.ts';
import type { Argument, Mount, ObjectName, Place, Runtime } from './wrapper.ts';

export const SCHEDULER_TYPE = { apiVersion: 'kubescheduler.config.k8s.io/v1', kind: 'KubeSchedulerConfiguration' };

export function isObject(value: Value, group: string, ...kinds: string[]): boolean {
  return kinds.includes(textAt(value, ['kind'])) && textAt(value, ['apiVersion']).startsWith(group);
}

export function nameOf(object: Value): ObjectName {
  return {
    name: textAt(object, ['metadata', 'name']),
    namespace: textAt(object, ['metadata', 'namespace']) || undefined,
  };
}

/** A version that YAML reads as a number, such as 1.30, is taken as it is written. */
export function versionAt(place: Pick<Place, 'document' | 'path'>, at: Path): string {
  const full = [...place.path, ...at];
  const value = valueAt(place.document.value, full);
  if (typeof value !== 'number') return textAt(place.document.value, full);
  const { start, end } = nearestSpan(place.document, full);
  return place.document.source.text.slice(start, end);
}

/** Adds to what is known already. An image or a version that is still a placeholder tells nothing. */
export function runtimeOf(
  place: Place,
  program: string,
  { image = '', version = '', args = [] }: { image?: string; version?: string; args?: readonly Argument[] },
): Runtime {
  const known = place.runtime?.program === program ? place.runtime : undefined;
  return {
    program,
    from: place.document.source.file,
    image: image && !hasPlaceholder(image) ? image : known?.image,
    kubeVersion: parseRelease(version) ?? known?.kubeVersion,
    args: [...(known?.args ?? []), ...args.map(({ text }) => text)],
  };
}

/** The version of the chart that these values are for: from the release around them, or from Chart.yaml. */
export function chartVersion(place: Place, name: string): string {
  const charts = (): Value[] =>
    place
      .beside(/^version:/m)
      .filter(({ source }) => path.basename(source.file) === 'Chart.yaml')
      .flatMap(({ value }) => [...listAt(value, ['dependencies']), value]);
  const chart = (place.chart ? [place.chart as Mapping] : charts()).find((each) => textAt(each, ['name']) === name);
  // A range such as >=0.30 or 0.x may mean the newest.
  return /^[~=]?v?(\d+\.\d+(\.\d+)?)(?:\.x)?$/.exec(textAt(chart, ['version']))?.[1] ?? '';
}

/** The deepest mount that holds a path, and the path's rest. */
export function mountOf<T extends { inside: string }>(file: string, mounts: readonly T[]): [T, string] | undefined {
  return mounts
    .map((mount): [T, string] => [
      mount,
      path.posix.relative(path.posix.join('/', mount.inside), path.posix.join('/', file)),
    ])
    .filter(([{ inside }, rest]) => inside !== '' && rest.split('/')[0] !== '..')
    .sort(([, a], [, b]) => a.length - b.length)[0];
}

/** Where a path inside a container is outside it; undefined when it is not mounted. */
export function outsidePath(file: string, mounts: readonly Mount[]): string | undefined {
  const [mount, rest = ''] = mountOf(file, mounts) ?? [];
  return mount && path.posix.join(mount.outside, rest);
}
