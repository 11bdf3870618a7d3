// A field that bounds evictions and is left empty, as by a template whose variable is unset, bounds nothing.
import { isMapping, spanAt, type Path, type Value } from '../../documents/document.ts';
import type { Context } from './rules.ts';

const BOUND =
  /^(maxNoOfPodsToEvict.*|.*Selector|match(Labels|Expressions)|.*[nN]amespaces|ownerKinds|exclude.+|includedTaints|maxPodLifeTimeSeconds|states|priorityThreshold|min(Replicas|PodAge)|evictionLimits|node|nodeFit)$/;

export function checkEmptyBounds({ findings }: Context): void {
  const { document } = findings;
  const visit = (value: Value, path: Path): void => {
    if (Array.isArray(value)) value.forEach((item, index) => visit(item, [...path, index]));
    if (!isMapping(value)) return;
    for (const [key, each] of Object.entries(value)) {
      const at = [...path, key];
      const span = spanAt(document, at);
      // "null" and "exclude: []" are written on purpose. An empty include looks like "none", and means "all".
      const isBlank = each === null && span?.start === span?.end;
      const filtersNothing = isEmpty(value['include']) && isEmpty(value['exclude']);
      if (key === 'include' ? filtersNothing : isBlank && (key === 'exclude' ? filtersNothing : BOUND.test(key))) {
        const message = `${key} is empty, so it does not limit what is evicted`;
        findings.report('odd-value', { path: at, at: 'key', message, hint: 'Give it a value, or remove it.' });
      }
      if (key !== 'matchLabels') visit(each, at);
    }
  };
  visit(document.value, []);
}

function isEmpty(value: Value | undefined): boolean {
  return value === undefined || value === null || (Array.isArray(value) && value.length === 0);
}
