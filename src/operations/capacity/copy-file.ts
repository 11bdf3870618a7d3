// The file that `fit` makes copies of.
import { InputError } from '../../base/errors.ts';
import { hasPods } from '../../simulation/capacity/copies.ts';
import { emptyCluster } from '../inputs/load-cluster.ts';
import { expandManifests, readManifests, type Manifests } from '../inputs/manifests.ts';

type Copy = ReturnType<typeof expandManifests> & { manifests: Manifests; file: string; configs: readonly string[] };

/** Other commands take their configs first, so the file may also be the last of `configs`. */
export async function readCopy(file: string, configs: readonly string[], namespace: string | undefined): Promise<Copy> {
  const read = async (path: string, others: readonly string[]): Promise<Copy> => {
    const manifests = await readManifests([path], namespace);
    // A copy is new, even if the cluster runs the original.
    const expanded = expandManifests(manifests, emptyCluster().cluster);
    return { ...expanded, manifests, file: path, configs: others };
  };
  const first = read(file, configs);
  if (configs.length === 0 || file === '-' || (await makesPods(first))) return first;
  const last = read(configs.at(-1)!, [file, ...configs.slice(0, -1)]);
  return (await makesPods(last)) ? last : first;
}

function makesPods(copy: Promise<Copy>): Promise<boolean> {
  return copy.then(
    ({ objects }) => hasPods(objects),
    (error: unknown) => (error instanceof InputError ? false : Promise.reject(error)),
  );
}
