// The objects of `--add` as they are written, and what the API server would refuse in them.
import { problemsOfMetadata } from '../../apiserver/metadata.ts';
import { problemsOfVolcanoKeys, problemsOfVolcanoSchema } from '../../apiserver/volcano-crds.ts';
import type { Problem } from '../../apiserver/written-fields.ts';
import { InputError } from '../../base/errors.ts';
import { NEWEST_RELEASE } from '../../config/kube-scheduler/releases.ts';
import type { ProgramOptions } from '../../config/program.ts';
import type { LoadedConfig } from '../../config/programs.ts';
import { chooseRelease } from '../../config/volcano/releases.ts';
import { isTemplate, operatorOf } from '../../controllers/operators/expand.ts';
import { asWritten } from '../../controllers/operators/operator.ts';
import { MAX_SOURCE_BYTES } from '../../documents/source.ts';
import { unservedVersion } from '../../kube/api-versions.ts';
import type { KubeObject } from '../../kube/objects/kinds.ts';
import { RESOURCES } from '../../kube/objects/resources.ts';
import { formatRelease, type Release } from '../../kube/release.ts';
import type { Mapping } from '../../snapshot/decoders/decoder.ts';
import { dumpFiles } from '../../snapshot/dump/files.ts';
import type { ObjectPlace } from '../../snapshot/read.ts';
import { sourceAt } from '../configs/search-folder.ts';
import { forEachMapping } from '../lint/manifests.ts';

/** A file, with the line if it is known. */
export type Place = Pick<ObjectPlace, 'file'> & Partial<ObjectPlace>;

export interface WrittenObject {
  raw: Mapping;
  place: Place;
}

/** The releases that the objects are applied to. */
export interface TargetReleases {
  kubernetes: Release;
  volcano: Release;
}

export function targetReleases(
  { kubeVersion, volcanoVersion }: Pick<ProgramOptions, 'kubeVersion' | 'volcanoVersion'>,
  ofCluster: Release | undefined,
  configs: readonly LoadedConfig[],
): TargetReleases {
  const volcano = configs.find((config) => config.kind === 'volcano')?.resolved.release;
  return {
    kubernetes: kubeVersion ?? ofCluster ?? NEWEST_RELEASE,
    volcano: volcano ?? chooseRelease({ volcanoVersion }),
  };
}

/** Reads the files again, so it lacks the objects of one that is piped, compressed or over 4 MiB. */
export async function readWrittenObjects(paths: readonly string[]): Promise<WrittenObject[]> {
  const written: WrittenObject[] = [];
  for (const { file, size } of await dumpFiles(paths)) {
    const source = size === undefined ? undefined : sourceAt(file, [], MAX_SOURCE_BYTES);
    if (source && !source.malformed)
      forEachMapping(source, (raw, line) => raw['kind'] && written.push({ raw, place: { file, line } }));
  }
  return written;
}

/** `Deployment shop/web`, with only what is written of that. */
export function titleOf({ kind, metadata }: Mapping): string {
  const { name, generateName, namespace } = asWritten(metadata) as Readonly<Record<string, string | undefined>>;
  return `${String(kind)} ${namespace ? `${namespace}/` : ''}${name || generateName || ''}`;
}

/** Throws for what the API server would refuse, whatever else the cluster holds. */
export function validateWritten(raw: Mapping, releases: TargetReleases): void {
  // An object that an API server has stored may be of a later Volcano.
  const keys = asWritten(raw['metadata'])['uid'] === undefined ? problemsOfVolcanoKeys(raw) : [];
  refuseFirst(raw, [problemsOfVersion(raw, releases.kubernetes), keys, problemsOfFields(raw, releases)]);
}

/** As much of `validateWritten` as decoding leaves to be seen. */
export function validateDecoded(object: KubeObject, releases: TargetReleases): void {
  const raw = { ...object, kind: RESOURCES[object.kind].servedAs ?? object.kind };
  refuseFirst(raw, [problemsOfFields(raw, releases)]);
}

function refuseFirst(raw: Mapping, lists: readonly Iterable<Problem>[]): void {
  for (const problems of lists) {
    for (const [problem, hint] of problems)
      throw new InputError(`${titleOf(raw)}: the API server would refuse it: ${problem}`, { hint });
  }
}

function* problemsOfFields(raw: Mapping, { kubernetes, volcano }: TargetReleases): Generator<Problem> {
  yield* problemsOfMetadata(raw, kubernetes, operatorOf(raw) !== undefined || isTemplate(raw));
  yield* problemsOfVolcanoSchema(raw, volcano);
}

function* problemsOfVersion(raw: Mapping, release: Release): Generator<Problem> {
  const apiVersion = String(raw['apiVersion']);
  const unserved = unservedVersion(apiVersion, String(raw['kind']), release);
  if (!unserved) return;
  const { removedIn, successor } = unserved;
  const hint = successor ? `Write it as ${successor}, whose fields may differ.` : 'Replace it, or remove it.';
  yield removedIn === undefined
    ? [`it is not served as ${apiVersion}`, hint]
    : [
        `Kubernetes stopped serving it as ${apiVersion} in ${formatRelease(removedIn)}`,
        `${hint} If the cluster is not of ${formatRelease(release)}, give --kube-version.`,
      ];
}
