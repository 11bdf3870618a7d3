import { textAt } from '../../values.ts';
import { chartVersion, runtimeOf, versionAt } from '../places.ts';
import type { Wrapper } from '../wrapper.ts';

/** The values of upstream's chart, which takes the conf as text. */
export const VOLCANO_CHART: Wrapper = {
  open(place) {
    if (!textAt(place.value, ['custom', 'scheduler_config_override'])) return undefined;
    const tag =
      versionAt(place, ['basic', 'scheduler_image_tag_version']) ||
      versionAt(place, ['basic', 'image_tag_version']) ||
      chartVersion(place, 'volcano');
    return { title: 'Helm values', runtime: runtimeOf(place, 'volcano', { image: tag && `vc-scheduler:${tag}` }) };
  },
};
