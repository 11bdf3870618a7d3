// Reads kube-scheduler's static pod without any of Stowage's own code, to judge Stowage's edits of it.
import path from 'node:path';

export const schedulerContainer = (pod) => pod.spec.containers.find(({ name }) => name === 'kube-scheduler');

export function commandLine(pod): string[] {
  const { command = [], args = [] } = schedulerContainer(pod);
  return [...command, ...args].flatMap((word) => word.trim().split(/\s+/));
}

/** Each value of a flag, whether written as `--flag=value` or as `--flag value`. */
export function flagValues(pod, flag: string) {
  return commandLine(pod).flatMap((word, i, words) => {
    if (word === flag) return [words[i + 1]];
    return word.startsWith(`${flag}=`) ? [word.slice(flag.length + 1)] : [];
  });
}

/** Where a file of the container is on the host, or undefined if it is not mounted. */
export function hostPathOf(pod, file: string) {
  const [innermost] = schedulerContainer(pod)
    .volumeMounts.filter(({ mountPath }) => `${file}/`.startsWith(`${mountPath}/`))
    .sort((a, b) => b.mountPath.length - a.mountPath.length);
  if (!innermost) return undefined;
  const volume = pod.spec.volumes.find(({ name }) => name === innermost.name);
  return path.join(volume.hostPath.path, file.slice(innermost.mountPath.length));
}
