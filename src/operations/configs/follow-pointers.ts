import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { groupBy } from '../../base/collections.ts';
import { gatesIn } from '../../config/kube-scheduler/flag-checks.ts';
import { STANDARD_INPUT } from '../../documents/source.ts';
import type { FoundConfig, FoundPointer } from '../../documents/unwrap/found.ts';
import type { Runtime } from '../../documents/unwrap/wrapper.ts';
import { checkPointer } from './check-pointer.ts';
import type { FoundFile } from './found.ts';

interface Link {
  pointer: FoundPointer;
  config: FoundConfig;
  /** 0 within one file, 1 within one folder, and 1 more for each folder between. */
  distance: number;
}

/**
 * Ties each config to the program that is pointed at it, whose image then gives its release. A config in `others`, or
 * in a file that `open` reads, joins the result only if one of `files` points at it.
 */
export function followPointers(
  files: readonly FoundFile[],
  others: readonly FoundFile[],
  open: (file: string) => FoundFile[],
): FoundFile[] {
  const own = new Set(files.flatMap(({ pointers }) => pointers));
  const extra = [...others, ...[...own].flatMap(likelyFiles).flatMap(open)];
  const configs = [...files, ...extra].flatMap((file) => file.configs);
  const links = [...own, ...others.flatMap(({ pointers }) => pointers)].flatMap((pointer) =>
    nearest(configs.flatMap((config) => linkOf(pointer, config) ?? [])),
  );
  for (const [config, toConfig] of groupBy(links, (link) => link.config)) config.runtime = runtimeOf(config, toConfig);

  const followed = links.filter(({ pointer }) => own.has(pointer));
  // A file that cannot be read is there all the same, and its own findings say what is wrong.
  const broken = [...files, ...extra].filter(
    (file) => file.configs.length + file.pointers.length + file.commandLines.length === 0,
  );
  const brokenAt = (pointer: FoundPointer): FoundFile[] =>
    broken.filter(({ source }) => isLikely(pointer, source.file));
  const checked = files.map((file) => ({
    ...file,
    findings: file.findings.concat(
      file.pointers.flatMap((pointer) =>
        brokenAt(pointer).length > 0
          ? []
          : checkPointer(pointer, followed.find((link) => link.pointer === pointer)?.config),
      ),
    ),
    pointers: file.pointers.filter((pointer) => pointer.isCertain || followed.some((link) => link.pointer === pointer)),
  }));
  const adopted = extra
    .map((file) => ({
      ...file,
      pointers: [],
      commandLines: [],
      configs: file.configs.filter((each) => followed.some(({ config }) => config === each)),
    }))
    .filter((file) => file.configs.length > 0);
  const pointedAt = new Set([...own].flatMap(brokenAt));
  return [...checked, ...adopted, ...extra.filter((file) => pointedAt.has(file))];
}

/** Where a repository would keep the file: by its name beside the pointer, or as the node's folders are laid out. */
function likelyFiles({ file, document, configMap }: FoundPointer): string[] {
  if (document.source.file === STANDARD_INPUT && path.posix.isAbsolute(file)) return [];
  const folder = path.dirname(document.source.file);
  if (!path.posix.isAbsolute(file)) return [path.join(folder, file), ...(configMap ? [] : [path.normalize(file)])];
  const steps = file.split('/').filter(Boolean);
  const below = steps.map((_, index) => path.join(folder, ...steps.slice(index)));
  const isInManifests = path.basename(path.resolve(folder, '..')) === steps.at(-2);
  return [...below, ...(isInManifests ? [path.join(folder, '..', path.posix.basename(file))] : [])];
}

function isLikely(pointer: FoundPointer, file: string): boolean {
  return likelyFiles(pointer).some((each) => path.resolve(each) === path.resolve(file));
}

function linkOf(pointer: FoundPointer, config: FoundConfig): Link | undefined {
  const [from, to] = [pointer.document.source.file, config.document.source.file];
  const between = path.relative(path.dirname(from), path.dirname(to)).split(path.sep).filter(Boolean);
  const distance = from === to ? 0 : 1 + between.length;
  if (pointer.runtime.program !== config.program) return undefined;
  if (config.title === undefined) {
    return isLikely(pointer, to) ? { pointer, config, distance } : undefined;
  }
  // Another cluster's folder may well use the same names.
  const isInLine = new Set(between.map((step) => step === '..')).size < 2;
  return isInLine && isNamedBy(pointer, config) ? { pointer, config, distance } : undefined;
}

function isNamedBy({ configMap, file }: FoundPointer, config: FoundConfig): boolean {
  if (configMap === undefined) return config.hostPath === file;
  const { name, namespace = configMap.namespace } = config.configMap ?? {};
  const key = config.site.steps.at(-2)?.path.at(-1);
  return name === configMap.name && namespace === (configMap.namespace ?? namespace) && key === file;
}

function nearest(links: readonly Link[]): Link[] {
  const least = Math.min(...links.map(({ distance }) => distance));
  return links.filter(({ distance }) => distance === least);
}

/** The nearest program that reads a config gives its release, unless another as near has a different one. */
function runtimeOf({ runtime, program }: FoundConfig, links: readonly Link[]): Runtime | undefined {
  const own = runtime?.program === program ? runtime : undefined;
  const [first, ...rest] = nearest(links).map(({ pointer }) => pointer.runtime);
  // Of the flags, only the gates bear on a config.
  const essence = ({ args = [], ...runtime }: Runtime): object => ({ ...runtime, from: '', gates: gatesIn(args) });
  const agree = rest.every((other) => isDeepStrictEqual(essence(other), essence(first!)));
  if (!first || !agree) return own;
  return { ...first, image: first.image ?? own?.image, kubeVersion: first.kubeVersion ?? own?.kubeVersion };
}
