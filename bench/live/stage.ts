import { readFileSync } from 'node:fs';
import { ControlPlane } from '../../test/support/control-plane.ts';
import { waitFor } from '../../test/support/wait.ts';
import { clusterFile, type ClusterSpec } from '../clusters.ts';

const AT_ONCE = 32;
/** In the order in which they are created. */
const KINDS = ['Namespace', 'Node', 'Queue', 'ReplicaSet', 'PodGroup', 'Pod'];
const KEYS = ['pods', 'events', 'replicasets', 'scheduling.volcano.sh'];

/** A control plane that holds one benchmark cluster after another. Nodes stay while they are the same. */
export class Stage extends ControlPlane {
  #nodes: string | undefined;

  /** Stops what ran on the last cluster. Gives the objects of the new one. */
  async load(spec: ClusterSpec) {
    const items: any[] = JSON.parse(readFileSync(clusterFile(spec), 'utf8')).items;
    const nodes = JSON.stringify(items.filter(({ kind }) => kind === 'Node'));
    const kept = [...(this.#nodes ? ['Namespace'] : []), ...(nodes === this.#nodes ? ['Node'] : [])];
    await this.stopPrograms();
    if (this.#nodes) await this.#clear(kept.includes('Node') ? KEYS : [...KEYS, 'minions']);
    this.#nodes = nodes;
    await this.add(items.filter(({ kind }) => !kept.includes(kind)));
    return items;
  }

  async add(objects: any[]) {
    // A pending object's status would cost a second write, and say nothing.
    const create = ({ status, ...object }: any) =>
      this.create(object.kind === 'PodGroup' || status?.phase === 'Pending' ? object : { ...object, status });
    for (const kind of KINDS) {
      const ofKind = objects.filter((object) => object.kind === kind);
      await inParallel(ofKind, create);
    }
  }

  /** In etcd itself, which is far quicker than through the API server. That follows by its watch. */
  async #clear(keys: string[]) {
    for (const key of keys) {
      const body = JSON.stringify({ key: btoa(`/registry/${key}/`), range_end: btoa(`/registry/${key}0`) });
      const answer = await fetch(`${this.etcdUrl}/v3/kv/deleterange`, { method: 'POST', body });
      if (!answer.ok) throw new Error(`etcd did not delete ${key}: ${await answer.text()}`);
    }
    for (const resource of keys.includes('minions') ? ['pods', 'nodes'] : ['pods']) {
      const cached = () => this.request('GET', `/api/v1/${resource}?resourceVersion=0`);
      await waitFor(`the ${resource} to go`, async () => (await cached()).items.length === 0);
    }
  }
}

export async function onStage<T>(work: (stage: Stage) => Promise<T>) {
  const stage = await new Stage().start();
  try {
    return await work(stage);
  } finally {
    await stage.stop();
  }
}

export async function inParallel<T>(items: T[], work: (item: T, index: number) => Promise<unknown>) {
  const entries = items.entries();
  const worker = async () => {
    for (const [index, item] of entries) await work(item, index);
  };
  await Promise.all(Array.from({ length: AT_ONCE }, worker));
}
