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
 * pod, replaces it when its manifest changes, restarts it when it exits and keeps its log under /var/log/pods.
 */
export function startStaticPods(root: string) {
  const scratch = tempFolder();
  const pods = new Map<string, { spec: string; child: Child; startedAt: number }>();
  const kubelet = {
    /** While true, manifests are not read, and what runs goes on running. */
    paused: false,
    /** The process of a manifest, such as `kube-scheduler.yaml`. */
    child: (file: string) => pods.get(file)?.child,
  };

  async function sync() {
    const folder = path.join(root, 'etc/kubernetes/manifests');
    const files = fs.readdirSync(folder).filter((file) => !file.startsWith('.'));
    for (const file of new Set([...pods.keys(), ...files])) {
      const pod = files.includes(file) ? YAML.parse(fs.readFileSync(path.join(folder, file), 'utf8')) : undefined;
      const [spec, old] = [JSON.stringify(pod), pods.get(file)];
      if (old && old.spec === spec && (old.child.running || Date.now() - old.startedAt < CRASH_BACKOFF_MS)) continue;
      await old?.child.stop();
      pods.delete(file);
      if (pod) pods.set(file, { spec, child: startPod(root, pod, scratch), startedAt: Date.now() });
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

function startPod(root: string, pod: any, scratch: string) {
  const container = componentOf(pod);
  const release = /:v(1\.\d+)/.exec(container.image)?.[1];
  const child = new Child(program(pod.metadata.name, release), mappedArguments(root, pod, scratch), {
    cwd: scratch,
    env: {},
  });
  const logs = path.join(root, `var/log/pods/${pod.metadata.namespace}_${pod.metadata.name}-test_0`, container.name);
  fs.mkdirSync(logs, { recursive: true });
  const log = path.join(logs, `${fs.readdirSync(logs).length}.log`);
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
