// Matches pkg/scheduler/framework/plugins/volumezone/volume_zone.go in Kubernetes.
import type { Node } from '../../../cluster/node.ts';
import { LEGACY_REGION_LABEL, LEGACY_ZONE_LABEL, REGION_LABEL, ZONE_LABEL } from '../../../kube/objects/node.ts';
import type { PersistentVolume } from '../../../kube/objects/storage.ts';
import { unresolvable } from '../../framework/node-filter.ts';
import type { Plugin } from '../../framework/plugin.ts';
import { StaticFilter } from '../../framework/static-filter.ts';
import { findClaim, missingClaim, namedClaims, usesStorage, waitsForConsumer } from './claims.ts';

const NAME = 'VolumeZone';
const WRONG_ZONE = unresolvable(NAME, 'node(s) had no available volume zone');

/** Each label that places a volume, and the one that may stand in for it on a node. */
const PLACE_LABELS = new Map([
  [LEGACY_ZONE_LABEL, ZONE_LABEL],
  [LEGACY_REGION_LABEL, REGION_LABEL],
  [ZONE_LABEL, ZONE_LABEL],
  [REGION_LABEL, REGION_LABEL],
]);

interface Place {
  label: string;
  values: string[];
}

export const volumeZone: Plugin = {
  name: NAME,
  dependsOnPod: usesStorage,

  preFilter({ cluster: { objects }, pod }) {
    if (!usesStorage(pod)) return undefined;
    for (const name of namedClaims(pod)) {
      const claim = findClaim(objects, pod, name);
      if (!claim) return missingClaim(name);
      if (waitsForConsumer(objects, claim)) continue;
      const { volumeName } = claim.spec;
      if (!volumeName) return { refusal: 'PersistentVolume had no name', change: `bind the claim ${name} to a volume` };
      if (!objects.get('PersistentVolume', volumeName)) {
        return {
          refusal: `persistentvolume "${volumeName}" not found`,
          change: `restore the volume ${volumeName}, or recreate the claim ${name}`,
        };
      }
    }
    return undefined;
  },

  filter({ cluster, pod }) {
    if (!usesStorage(pod)) return undefined;
    const places = namedClaims(pod).flatMap((name) => {
      const volume = cluster.objects.get(
        'PersistentVolume',
        findClaim(cluster.objects, pod, name)?.spec.volumeName ?? '',
      );
      return volume ? placesOf(volume) : [];
    });
    if (places.length === 0) return undefined;
    return new StaticFilter(cluster, {
      key: `${NAME} ${JSON.stringify(places)}`,
      passes: (node) => unmet(places, node).length === 0,
      rejection: () => WRONG_ZONE,
      obstacles: (node) =>
        unmet(places, node).map(({ label, values }) => {
          const place = `${label}=${values.join(' or ')}`;
          return {
            problem: `its volume is in ${place}, and ${node.name} is not`,
            change: `add a node in ${place}`,
            size: 1.5,
          };
        }),
    });
  },
};

function placesOf({ metadata }: PersistentVolume): Place[] {
  return [...PLACE_LABELS.keys()].flatMap((label) => {
    const values = metadata.labels?.[label]?.split('__').map((value) => value.trim());
    return values?.every(Boolean) ? [{ label, values }] : [];
  });
}

/** A node with none of the labels is taken for a cluster of one zone, and suits every volume. */
function unmet(places: readonly Place[], node: Node): Place[] {
  if (![...PLACE_LABELS.keys()].some((label) => node.label(label) !== undefined)) return [];
  return places.filter(
    ({ label, values }) => !values.includes(node.label(label) ?? node.label(PLACE_LABELS.get(label)!) ?? ''),
  );
}
