import { existsSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { BINDS_AT_ONCE } from '../../src/live/scheduler/binder.ts';
import { ControlPlane } from '../../test/support/control-plane.ts';
import { volcanoCrds } from '../../test/support/live-scheduler.ts';
import { RELEASE } from '../../test/support/programs.ts';
import { clusterFile, type ClusterSpec } from '../clusters.ts';

/** In the order in which they are created. */
const KINDS = [
  'Namespace',
  'Node',
  'DeviceClass',
  'ResourceSlice',
  'ResourceClaim',
  'Queue',
  'ReplicaSet',
  'PodGroup',
  'Pod',
];

/** A control plane that holds a benchmark cluster. */
export class Stage extends ControlPlane {
  async add(objects: any[]) {
    // A pending object's status would cost a second write, and say nothing.
    const create = ({ status, ...object }: any) =>
      this.create(object.kind === 'PodGroup' || status?.phase === 'Pending' ? object : { ...object, status });
    for (const kind of KINDS) {
      const ofKind = objects.filter((object) => object.kind === kind);
      await inParallel(ofKind, create);
    }
  }
}

/**
 * Each contender gets a new control plane: once emptied of a cluster, etcd needs twice the CPU for the next one.
 * `spec` may also be the path of a List.
 */
export async function onStage<T>(spec: ClusterSpec | string, work: (stage: Stage, objects: any[]) => Promise<T>) {
  const file = typeof spec === 'string' ? spec : clusterFile(spec);
  const objects: any[] = JSON.parse(readFileSync(file, 'utf8')).items;
  const stage = await new Stage({ savedEtcd: await etcdHolding(objects, `${file}.etcd-${RELEASE}`) }).start();
  try {
    // No contender should wait for the API server to fill its caches.
    for (const { apiVersion, kind } of new Map(objects.map((object) => [object.kind, object])).values())
      await stage.list(apiVersion, kind);
    return await work(stage, objects);
  } finally {
    await stage.stop();
  }
}

/** Creating the objects takes longer than most contenders, so etcd's data is kept in `folder`. */
async function etcdHolding(objects: any[], folder: string) {
  if (existsSync(folder)) return folder;
  const stage = await new Stage().start();
  try {
    if (objects.some(({ kind }) => kind === 'PodGroup')) await stage.createAll(volcanoCrds());
    await stage.add(objects);
    rmSync(`${folder}.partial`, { recursive: true, force: true });
    await stage.saveEtcd(`${folder}.partial`);
  } finally {
    await stage.stop();
  }
  renameSync(`${folder}.partial`, folder);
  return folder;
}

/** As many at once as `run scheduler` has binds. */
export async function inParallel<T>(items: T[], work: (item: T, index: number) => Promise<unknown>) {
  const entries = items.entries();
  const worker = async () => {
    for (const [index, item] of entries) await work(item, index);
  };
  await Promise.all(Array.from({ length: BINDS_AT_ONCE }, worker));
}
