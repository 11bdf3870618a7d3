import { parseImage } from '../../../kube/image.ts';
import { isMapping, type Path } from '../../document.ts';
import { textAt, valueAt } from '../../values.ts';
import { runtimeOf, SCHEDULER_TYPE, versionAt } from '../places.ts';
import { extraArgsAt } from '../scheduler-flags.ts';
import type { WrapperResult, Place, Wrapper } from '../wrapper.ts';

/** A machine config or a patch of one, the newer document of its own, or talhelper's file of patches. */
export const TALOS: Wrapper = {
  marker:
    /kind["']?: *["']?KubeSchedulerConfig\b|^(?=[^]*\bcluster:)[^]*\bscheduler:\s*\n([^\n]*\n){0,12} +(extraArgs:|config:\s*(\/|profiles:|extenders:|percentageOf))/,
  open(place) {
    const { value } = place;
    if ('talosVersion' in value) {
      const version = versionAt(place, ['kubernetesVersion']);
      return { title: 'Talos config', runtime: runtimeOf(place, 'kube-scheduler', { version }) };
    }
    if (value['kind'] === 'KubeSchedulerConfig') return scheduler(place, []);
    const isMachineConfig = !('kind' in value) && (place.path.length === 0 || place.title === 'Talos config');
    return isMachineConfig && isMapping(valueAt(value, ['cluster', 'scheduler']))
      ? scheduler(place, ['cluster', 'scheduler'])
      : undefined;
  },
};

function scheduler(place: Place, at: Path): WrapperResult {
  const image = textAt(place.value, [...at, 'image']);
  const version = parseImage(textAt(place.value, ['machine', 'kubelet', 'image'])).tag;
  const [body, flag] = [
    [...at, 'config'],
    [...at, 'extraArgs', 'config'],
  ];
  const config = valueAt(place.value, body);
  // Other tools have a `cluster.scheduler.config` too, and a patch may only say `$patch: delete`.
  const isConfig =
    isMapping(config) &&
    (at.length === 0 ||
      ['kind', 'profiles', 'extenders', 'percentageOfNodesToScore', 'parallelism'].some((key) => key in config));
  const isSurelyTalos =
    at.length === 0 || 'machine' in place.value || /talos/i.test(place.document.source.file + (place.title ?? ''));
  const message = "Talos refuses --config among the scheduler's extraArgs";
  const hint = 'Put the config itself under "config", beside extraArgs.';
  const args = extraArgsAt(place, [...at, 'extraArgs']);
  const runtime = runtimeOf(place, 'kube-scheduler', { image, version, args });
  return {
    title: 'Talos config',
    runtime,
    commandLines: isSurelyTalos || isConfig ? [{ runtime, args }] : [],
    claims: isConfig && !('$patch' in config) ? [{ program: 'kube-scheduler', body, forced: SCHEDULER_TYPE }] : [],
    problems:
      isSurelyTalos && textAt(place.value, flag) ? [{ rule: 'refused', path: flag, at: 'key', message, hint }] : [],
  };
}
