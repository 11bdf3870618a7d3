import type { LossRequest } from '../../host/scheduler/losses.ts';
import type { PresetRequest } from '../../host/scheduler/presets/table.ts';
import type { HostOptions } from './host.ts';
import type { ComponentOptions } from './plan-components.ts';

/** What is asked of each host, beside the files. */
export interface ChangeRequest extends HostOptions, PresetRequest, LossRequest, ComponentOptions {}

/** Only that of a command's options, since it may be sent to another machine. */
export function requestOf(options: ChangeRequest): ChangeRequest {
  const { kubeVersion, kubePatch, image, plugins, manifest, probe, tas, topolvm, discard, upgrade, force } = options;
  const presets = { with: options.with, without: options.without, tas, topolvm };
  return { kubeVersion, kubePatch, image, plugins, manifest, probe, discard, upgrade, force, ...presets };
}
