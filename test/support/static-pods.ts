import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { onTestFinished } from 'vitest';
import YAML from 'yaml';
import { Child } from './child.ts';
import { tempFolder } from './cli.ts';
import { program } from './programs.ts';

const CRASH_BACKOFF_MS = 1000;

/**
 * Stands in for the kubelet of the host under `root`, until the test ends: it runs the real program of each static
 * pod, replaces it when its manifest changes, restarts it when it exits and keeps its logs under /var/log/pods.
 * As with the real one, a pod's UID follows its content and path, the last of two files that define one pod wins, and
 * a missing hostPath keeps a container from starting. It does not wait between stopping one pod and starting the next.
 */
export function startStaticPods(root: string) {
  const scratch = tempFolder();
  const pods = new Map<string, { uid: string; child: Child; startedAt: number }>();
  const kubelet = {
    /** While true, manifests are not read, and what runs goes on running. */
    paused: false,
    /** The process of a manifest, such as `kube-scheduler.yaml`. */
    child: (file: string) => pods.get(file)?.child,
  };

  async function sync() {
    const folder = path.join(root, 'etc/kubernetes/manifests');
    const files = fs.readdirSync(folder).filter((file) => !file.startsWith('.'));
    const manifests = files
      .sort()
      .map((file) => ({ file, pod: YAML.parse(fs.readFileSync(path.join(folder, file), 'utf8')) }));
    const winners = [...new Map(manifests.map((each) => [each.pod.metadata.name, each])).values()];
    for (const file of new Set([...pods.keys(), ...files])) {
      const pod = winners.find((each) => each.file === file)?.pod;
      const uid = createHash('md5')
        .update(JSON.stringify([file, pod]))
        .digest('hex');
      const old = pods.get(file);
      if (old && old.uid === uid && (old.child.running || Date.now() - old.startedAt < CRASH_BACKOFF_MS)) continue;
      await old?.child.stop();
      pods.delete(file);
      if (pod && canMount(root, pod))
        pods.set(file, { uid, child: startPod(root, pod, uid, scratch), startedAt: Date.now() });
    }
  }

  let stopping = false;
  const loop = (async () => {
    while (!stopping) {
      // A manifest may be removed between listing and reading it.
      if (!kubelet.paused) await sync().catch((error) => (error.code === 'ENOENT' ? undefined : Promise.reject(error)));
      await sleep(100);
    }
  })();
  onTestFinished(async () => {
    stopping = true;
    await loop.finally(() => Promise.all([...pods.values()].map(({ child }) => child.stop())));
  });
  return kubelet;
}

function canMount(root: string, pod: any) {
  return (pod.spec.volumes ?? []).every(
    ({ hostPath }: any) =>
      !['File', 'Directory'].includes(hostPath?.type) || fs.existsSync(path.join(root, hostPath.path)),
  );
}

function startPod(root: string, pod: any, uid: string, scratch: string) {
  const container = componentOf(pod);
  const release = /:v(1\.\d+)/.exec(container.image)?.[1];
  const child = new Child(program(pod.metadata.name, release), mappedArguments(root, pod, scratch), {
    cwd: scratch,
    env: {},
  });
  const logs = path.join(
    root,
    `var/log/pods/${pod.metadata.namespace}_${pod.metadata.name}-test_${uid}`,
    container.name,
  );
  fs.mkdirSync(logs, { recursive: true });
  const log = path.join(logs, `${fs.readdirSync(logs).length}.log`);
  fs.writeFileSync(log, '');
  child.process.stderr!.on('data', (text: string) =>
    fs.appendFileSync(log, text.replace(/^(?=.)/gm, `${new Date().toISOString()} stderr F `)),
  );
  return child;
}

function componentOf(pod: any) {
  return pod.spec.containers.find(({ name }: any) => name === pod.metadata.name) ?? pod.spec.containers[0];
}

/** The component's flags, with each path in them and in its --config led through the mounts. Others lead nowhere. */
export function mappedArguments(root: string, pod: any, scratch: string): string[] {
  const container = componentOf(pod);
  const mounts = [...(container.volumeMounts ?? [])].sort((a, b) => b.mountPath.length - a.mountPath.length);
  const map = (file: string) => {
    const mount = mounts.find(({ mountPath }) => `${file}/`.startsWith(`${mountPath}/`));
    if (mount === undefined) return path.join(scratch, 'not-mounted', file);
    const volume = pod.spec.volumes.find(({ name }: any) => name === mount.name);
    return path.join(root, volume.hostPath.path, file.slice(mount.mountPath.length));
  };
  const mapConfig = (file: string) => {
    if (!fs.existsSync(file)) return file;
    const copy = path.join(fs.mkdtempSync(path.join(scratch, 'config-')), 'config.yaml');
    const text = fs.readFileSync(file, 'utf8');
    fs.writeFileSync(copy, text.replace(/(?<=(?:kubeconfig|File)"?: ["']?)\/[^\s"',}]+/g, map));
    return copy;
  };
  const words: string[] = [...(container.command ?? []), ...(container.args ?? [])];
  return words.slice(words.findIndex((word) => word.startsWith('-'))).map((word) => {
    const [, flag, file] = /^(--[\w-]+=)(\/.*)$/.exec(word) ?? [];
    if (flag === undefined) return word;
    return flag + (flag === '--config=' ? mapConfig(map(file!)) : map(file!));
  });
}
