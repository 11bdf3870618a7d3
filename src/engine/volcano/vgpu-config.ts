// Matches pkg/scheduler/api/devices/config in Volcano: what deviceshare reads from the device plugin's ConfigMap.
import { getOrCreate } from '../../base/collections.ts';
import { StowageError } from '../../base/errors.ts';
import { HeapError } from '../../base/memory.ts';
import type { Mapping } from '../../documents/document.ts';
import { parseDocuments } from '../../documents/parse.ts';
import type { ObjectLookup } from '../../kube/objects/kinds.ts';
import { objectKey } from '../../kube/objects/meta.ts';
import { DEVICE_CONFIG_KEY, type VgpuConfigMap } from '../../kube/objects/volcano.ts';
import { DecodeError, defaulted, list, record } from '../../snapshot/decoders/decoder.ts';
import { count, text, texts } from '../../snapshot/decoders/values.ts';

/** One way to cut a card into MIG instances. */
export interface MigGeometry {
  group: string;
  geometries: readonly { memory: number; count: number }[];
}

interface MigModels {
  models: readonly string[];
  allowedGeometries: readonly MigGeometry[];
}

export interface VgpuConfig {
  resourceCountName: string;
  resourceMemoryName: string;
  resourceMemoryPercentageName: string;
  resourceCoreName: string;
  /** How many MiB one unit of the memory resource is. */
  gpuMemoryFactor: number;
  /** Undefined if the ConfigMap is missing or unreadable. */
  knownMigGeometries: readonly MigModels[] | undefined;
}

/** As the device plugin's own manifest has it. */
export const USUAL_VGPU_CONFIG: VgpuConfig = {
  resourceCountName: 'volcano.sh/vgpu-number',
  resourceMemoryName: 'volcano.sh/vgpu-memory',
  resourceMemoryPercentageName: 'volcano.sh/vgpu-memory-percentage',
  resourceCoreName: 'volcano.sh/vgpu-cores',
  gpuMemoryFactor: 1,
  knownMigGeometries: undefined,
};

const name = defaulted(text, '');
const geometry = record<MigGeometry>({
  group: name,
  geometries: defaulted(
    list(record<MigGeometry['geometries'][number]>({ memory: defaulted(count, 0), count: defaulted(count, 0) })),
    [],
  ),
});
const deviceConfig = record<{ nvidia?: VgpuConfig }>({
  nvidia: record<VgpuConfig>({
    resourceCountName: name,
    resourceMemoryName: name,
    resourceMemoryPercentageName: name,
    resourceCoreName: name,
    gpuMemoryFactor: defaulted(count, 1),
    knownMigGeometries: defaulted(
      list(record<MigModels>({ models: defaulted(texts, []), allowedGeometries: defaulted(list(geometry), []) })),
      [],
    ),
  }),
});

const parsed = new WeakMap<VgpuConfigMap, VgpuConfig>();

/** `args` are deviceshare's. */
export function vgpuConfigMapOf(args: Mapping): { namespace: string; name: string } {
  return {
    namespace: args['deviceshare.KnownGeometriesCMNamespace'] as string,
    name: args['deviceshare.KnownGeometriesCMName'] as string,
  };
}

export function vgpuConfigOf(objects: ObjectLookup, args: Mapping): VgpuConfig {
  const map = objects.get('VgpuConfigMap', objectKey(vgpuConfigMapOf(args)));
  return (map && getOrCreate(parsed, map, () => parse(map) ?? USUAL_VGPU_CONFIG)) ?? USUAL_VGPU_CONFIG;
}

function parse({ data }: VgpuConfigMap): VgpuConfig | undefined {
  try {
    const [document] = parseDocuments({ file: DEVICE_CONFIG_KEY, text: data?.[DEVICE_CONFIG_KEY] ?? '' });
    return document?.value ? deviceConfig(document.value)?.nvidia : undefined;
  } catch (error) {
    if (error instanceof HeapError) throw error;
    if (error instanceof DecodeError || error instanceof StowageError) return undefined;
    throw error;
  }
}
