import type { DeschedulerConfig } from '../../../config/descheduler/load.ts';
import { formatPath, isMapping, type Path, type Value } from '../../../documents/document.ts';
import { mappingAt } from '../../../documents/values.ts';
import { forEach, numbers, type SearchSpace, type Setting } from './setting.ts';

const PERCENTAGES = Array.from({ length: 19 }, (_, index) => 5 * (index + 1));
/** Pairs of `thresholds` and `targetThresholds`. */
const STARTS = [
  [20, 50],
  [50, 70],
  [35, 60],
  [70, 85],
  [10, 30],
  [40, 40],
  [60, 60],
  [85, 95],
  [5, 10],
  [20, 90],
] as const;

/** The thresholds of LowNodeUtilization and HighNodeUtilization, for the resources that the policy names. */
export function deschedulerSpace({ document }: DeschedulerConfig): SearchSpace {
  const settings = thresholdsIn(document.value, []).flatMap((path) =>
    Object.entries(mappingAt(document.value, path)).map(([resource, percentage]): Setting => ({
      owner: formatPath(path.slice(0, -1)),
      name: `${String(path.at(-1)).toLowerCase()} ${resource}`,
      ...numbers(Number(percentage), PERCENTAGES),
      write: (config, choice) => void (mappingAt(config, path)[resource] = choice),
    })),
  );
  const all = (field: string, percentage: number): SearchSpace['starts'][number] =>
    forEach(
      settings.map(({ name }) => name).filter((name) => name.startsWith(field)),
      String,
      percentage,
    );
  return {
    settings,
    starts: STARTS.map(([low, target]) => ({ ...all('thresholds', low), ...all('targetthresholds', target) })),
  };
}

/** Each version of the policy has them in another place, and Go reads the keys in any letter case. */
function thresholdsIn(value: Value, path: Path): Path[] {
  if (Array.isArray(value)) return value.flatMap((item, index) => thresholdsIn(item, [...path, index]));
  return Object.entries(isMapping(value) ? value : {}).flatMap(([key, inner]) =>
    /^(target)?thresholds$/i.test(key) ? [[...path, key]] : thresholdsIn(inner, [...path, key]),
  );
}
