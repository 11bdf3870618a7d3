import path from 'node:path';
import { tokenizeFlags } from '../../../kube/flag-tokens.ts';
import { parseImage } from '../../../kube/image.ts';
import { isMapping, type Mapping } from '../../document.ts';
import { listAt, textAt, valueAt } from '../../values.ts';
import { caKeyProblems } from '../ca-key.ts';
import { mountOf, nameOf, runtimeOf } from '../places.ts';
import type { CommandLine, Place, Pointer, Wrapper } from '../wrapper.ts';

/** The descheduler comes first, since the scheduler once had a `--policy-config-file` too. */
const READERS = [
  { program: 'descheduler', binary: 'descheduler', flags: ['policy-config-file'] },
  { program: 'volcano', binary: 'vc-scheduler', flags: ['scheduler-conf'] },
  { program: 'kube-scheduler', binary: 'kube-scheduler', flags: ['config', 'policy-config-file'] },
];

/** The pod spec of a static pod, a Deployment, a CronJob or anything else that has one. */
export const WORKLOAD: Wrapper = {
  // Every pod in a cluster has "schedulerName: default-scheduler".
  marker:
    /^(?=[^]*schedul(?!erName|(?<=default-schedul)er(?![-.\w])))(?=[^]*containers)[^]*(--(config|scheduler-conf|policy-config-file)\b|(?:image|command)"?:[^\n]*kube-scheduler|\n[ \t]*- ["']?[/\w]*kube-scheduler["']?\r?\n|"[/\w]*kube-scheduler",)/,
  onlyPoints: true,
  open(place) {
    const pointers = listAt(place.value, ['containers']).flatMap((container, index) =>
      isMapping(container) ? (pointerOf(place, container, index) ?? []) : [],
    );
    const commandLines = listAt(place.value, ['containers']).flatMap((container, index) =>
      isMapping(container) ? (commandLineOf(place, container, index) ?? []) : [],
    );
    if (pointers.length + commandLines.length === 0) return undefined;
    const isScheduler = pointers.some(({ isCertain, runtime }) => isCertain && runtime.program === 'kube-scheduler');
    const hostPaths = listAt(place.value, ['volumes']).map((volume, index) => ({
      hostPath: textAt(volume, ['hostPath', 'path']),
      at: ['volumes', index, 'hostPath', 'path'],
    }));
    return { pointers, commandLines, problems: isScheduler ? caKeyProblems(hostPaths) : [] };
  },
};

/** Only for a container that plainly runs kube-scheduler itself: other images and commands may mention it. */
function commandLineOf(place: Place, container: Mapping, index: number): CommandLine | undefined {
  const image = textAt(container, ['image']);
  const command = listAt(container, ['command']).filter((word) => typeof word === 'string');
  const isScheduler = (word: string): boolean => /(^|[/\s])kube-scheduler(-amd64|-arm64)?($|\s+[-\\])/.test(word);
  const script = /(^|\/)(ba|da|a|z)?sh$/.test(command[0] ?? '')
    ? listAt(container, ['args']).filter((word) => typeof word === 'string')
    : [];
  const words = [...command, ...script];
  // After a flag without "=", the name is that flag's value.
  const runsIt =
    command.length > 0
      ? words.some((word, at) => !word.startsWith('-') && isScheduler(word) && !/^--[^=]+$/.test(words[at - 1] ?? ''))
      : isScheduler(parseImage(image).name);
  if (!runsIt) return undefined;
  const args = place
    .argumentsOf(container, 'kube-scheduler')
    .map((each) => ({ ...each, path: [...place.path, 'containers', index, ...each.path] }));
  return { runtime: runtimeOf(place, 'kube-scheduler', { image, args }), args };
}

function pointerOf(place: Place, container: Mapping, index: number): Pointer | undefined {
  const image = textAt(container, ['image']);
  const words = [path.posix.basename(image), container['command'], container['args']]
    .flat()
    .filter((word) => typeof word === 'string')
    .join(' ');
  const named = READERS.find(({ binary }) => new RegExp(`(^|[/\\s"])${binary}(-amd64|-arm64)?([:@\\s]|$)`).test(words));
  // The tag of Stowage's own image is no release of the program that it stands in for.
  const isStowage = /(^|\s)run (de)?scheduler\b/.test(words);
  for (const { program, binary, flags } of named ? [named] : READERS) {
    const at = ['containers', index];
    const args = place.argumentsOf(container, binary).map((each) => ({ ...each, path: [...at, ...each.path] }));
    const tokens = tokenizeFlags(args.map(({ text }) => text)).filter((token) => token.kind === 'flag');
    const has = (flag: string): boolean => tokens.some(({ name }) => name === flag);
    const { value: given, valueAt: where } = tokens.findLast(({ name }) => flags.includes(name)) ?? {};
    if (!given || !where) continue;
    const target = targetOf(place, container, given);
    const isStatic = textAt(place.document.value, ['kind']) === 'Pod' && !target.configMap;
    return {
      ...target,
      given,
      path: args[where.index]?.path ?? at,
      args: args.map((each) => ({ ...each, path: [...place.path, ...each.path] })),
      runtime: { ...runtimeOf(place, program, isStowage ? {} : { image, args }), customBuild: has('plugins-dir') },
      isCertain: named !== undefined,
      needsKubeconfig: isStatic && has('config') && has('kubeconfig') && !has('master'),
    };
  }
  return undefined;
}

/** Follows a path in the container through its mounts. */
function targetOf(place: Place, container: Mapping, given: string): Pick<Pointer, 'file' | 'configMap'> {
  const mounts = listAt(container, ['volumeMounts']).map((mount) => ({ mount, inside: textAt(mount, ['mountPath']) }));
  const [{ mount = null } = {}, rest = ''] = mountOf(given, mounts) ?? [];
  const volume = listAt(place.value, ['volumes']).find((each) => textAt(each, ['name']) === textAt(mount, ['name']));
  const inVolume = path.posix.join(textAt(mount, ['subPath']), rest);
  const hostPath = textAt(volume, ['hostPath', 'path']);
  if (hostPath) return { file: path.posix.join(hostPath, inVolume) };

  const configMap = valueAt(volume, ['configMap']);
  if (!isMapping(configMap)) return { file: given };
  const item = listAt(configMap, ['items']).find((each) => textAt(each, ['path']) === inVolume);
  const { namespace } = nameOf(place.document.value);
  return { file: textAt(item, ['key']) || inVolume, configMap: { name: textAt(configMap, ['name']), namespace } };
}
