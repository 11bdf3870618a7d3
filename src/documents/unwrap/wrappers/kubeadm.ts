import type { Path, Value } from '../../document.ts';
import { listAt, mappingAt, textAt } from '../../values.ts';
import { caKeyProblems } from '../ca-key.ts';
import { outsidePath, runtimeOf, versionAt } from '../places.ts';
import { extraArgsAt } from '../scheduler-flags.ts';
import type { WrapperResult, Wrapper } from '../wrapper.ts';

const SCHEDULER_FIELDS = ['extraArgs', 'extraVolumes', 'extraEnvs'];

/** A ClusterConfiguration: on its own, as a patch in kind's file, or inside Cluster API's. */
export const KUBEADM: Wrapper = {
  marker: /^(?=[^]*[cC]lusterConfiguration)[^]*\bscheduler"?:/,
  onlyPoints: true,
  open(place) {
    const { value, nodeMounts = [] } = place;
    const isKubeadm = value['kind'] === 'ClusterConfiguration' && /^(kubeadm\.|$)/.test(textAt(value, ['apiVersion']));
    if (!isKubeadm && !(place.title === 'Cluster API' && place.path.at(-1) === 'clusterConfiguration'))
      return undefined;
    const args = extraArgsAt(place, ['scheduler', 'extraArgs']);
    const runtime = runtimeOf(place, 'kube-scheduler', { version: versionAt(place, ['kubernetesVersion']), args });
    const common = { title: 'kubeadm config', runtime, commandLines: [{ runtime, args }] };
    const volumes = listAt(value, ['scheduler', 'extraVolumes']).map((volume) => ({
      inside: textAt(volume, ['mountPath']),
      outside: textAt(volume, ['hostPath']),
    }));
    const hostPaths = volumes.map(({ outside }, index) => ({
      hostPath: outside,
      at: ['scheduler', 'extraVolumes', index, 'hostPath'],
    }));
    const problems = [...unknownFields(value), ...caKeyProblems(hostPaths, textAt(value, ['certificatesDir']))];
    const path = flagPath(value, 'config');
    const given = textAt(value, path);
    if (!given) return { ...common, problems };

    const onNode = outsidePath(given, volumes);
    // A patch of the static pod may add the volume.
    if (onNode === undefined && !/\bpatches:/.test(place.document.source.text)) {
      const message = `${given} is in none of the scheduler's extraVolumes, so the scheduler will not find it`;
      problems.push({ rule: 'not-mounted', path, message, hint: 'Add a volume for it under scheduler.extraVolumes.' });
    }
    const file = outsidePath(onNode ?? given, nodeMounts) ?? onNode ?? given;
    const needsKubeconfig = !textAt(value, flagPath(value, 'master'));
    const pointers = [{ path, runtime, given, file, isCertain: true, needsKubeconfig }];
    return { ...common, problems, pointers };
  },
};

/** The flags are a mapping up to v1beta3, and a list of names and values from v1beta4. */
function flagPath(configuration: Value, name: string): Path {
  const at = ['scheduler', 'extraArgs'];
  const index = listAt(configuration, at).findLastIndex((flag) => textAt(flag, ['name']) === name);
  return index < 0 ? [...at, name] : [...at, index, 'value'];
}

function unknownFields(configuration: Value): NonNullable<WrapperResult['problems']> {
  return Object.keys(mappingAt(configuration, ['scheduler']))
    .filter((key) => !SCHEDULER_FIELDS.includes(key))
    .map((key) => ({
      rule: 'unknown-field',
      path: ['scheduler', key],
      at: 'key',
      message: `kubeadm has no field "${key}" under scheduler, so it has no effect`,
      hint: `The fields are ${SCHEDULER_FIELDS.join(', ')}. Anything else in the pod takes a kubeadm patch.`,
    }));
}
