// For checks of an object as it is written, with the fields and the empty values that decoding drops.
import { isMapping } from '../documents/document.ts';

export type Problem = [problem: string, hint: string];

/** The values at a path such as `spec.tasks[].name`, each with its own path. A null counts as absent. */
export function fieldsAt(root: unknown, pattern: string): [path: string, value: unknown][] {
  let found: [string, unknown][] = [['', root]];
  for (const step of pattern.match(/\w+|\[]/g)!) {
    found = found.flatMap(([path, value]): [string, unknown][] => {
      if (step === '[]') return Array.isArray(value) ? value.map((item, index) => [`${path}[${index}]`, item]) : [];
      return isMapping(value) ? [[path ? `${path}.${step}` : step, value[step]]] : [];
    });
  }
  return found.filter(([, value]) => value !== undefined && value !== null);
}
