import path from 'node:path';
import { textAt } from '../../values.ts';
import { isObject, nameOf, versionAt } from '../places.ts';
import type { Place, WrapperContext, Wrapper } from '../wrapper.ts';

/** A HelmRelease names its chart, or refers to an OCIRepository that does. */
export const FLUX: Wrapper = {
  consults: /\bOCIRepository\b/,
  open: (place) =>
    isObject(place.value, 'helm.toolkit.fluxcd.io/', 'HelmRelease')
      ? { title: 'Flux HelmRelease', chart: chartOf(place) }
      : undefined,
};

function chartOf(place: Place): WrapperContext['chart'] {
  const reference = textAt(place.value, ['spec', 'chartRef', 'name']);
  if (!reference) {
    const name = path.posix.basename(textAt(place.value, ['spec', 'chart', 'spec', 'chart']));
    return { name, version: versionAt(place, ['spec', 'chart', 'spec', 'version']) };
  }
  const repository = place
    .beside(/OCIRepository/)
    .find(({ value }) => isObject(value, 'source.', 'OCIRepository') && nameOf(value).name === reference)?.value;
  const name = path.posix.basename(textAt(repository, ['spec', 'url']));
  return { name, version: textAt(repository, ['spec', 'ref', 'tag']) };
}
