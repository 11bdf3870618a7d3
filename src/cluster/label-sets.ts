import { getOrCreate, sumOf } from '../base/collections.ts';
import type { Labels } from '../kube/objects/meta.ts';
import { matchesRequirements, type Requirements } from '../kube/selectors.ts';
import { PodSet } from './pod-set.ts';

/** The pods of one namespace that have exactly these labels. Selectors are matched against these, not pods. */
export class LabelSet extends PodSet {
  readonly id: number;
  readonly namespace: string;
  readonly labels: Labels;

  constructor(id: number, namespace: string, labels: Labels) {
    super();
    this.id = id;
    this.namespace = namespace;
    this.labels = labels;
  }
}

/** Finds the label sets that a selector matches without trying them all. */
export class LabelSetIndex {
  private readonly all: LabelSet[] = [];
  private readonly byLabel = new Map<string, LabelSet[]>();

  add(labelSet: LabelSet): void {
    this.all.push(labelSet);
    for (const label of labelsOf(labelSet)) getOrCreate(this.byLabel, label, () => []).push(labelSet);
  }

  /** In every namespace. */
  matching(requirements: Requirements): LabelSet[] {
    let candidates = [this.all];
    let fewest = this.all.length;
    for (const labels of labelsRequiredBy(requirements)) {
      const lists = labels.map((label) => this.byLabel.get(label) ?? []);
      const size = sumOf(lists, (list) => list.length);
      if (size < fewest) [candidates, fewest] = [lists, size];
    }
    return candidates.flatMap((list) => list.filter(({ labels }) => matchesRequirements(requirements, labels)));
  }
}

/** Finds the selectors that match a label set without trying them all. */
export class SelectorIndex<T> {
  private readonly byLabel = new Map<string, { requirements: Requirements; item: T }[]>();

  add(requirements: Requirements, item: T): void {
    // Filed under its least crowded label; a selector that requires none is tried for every pod.
    const crowd = (labels: string[]): number => sumOf(labels, (label) => this.byLabel.get(label)?.length ?? 0);
    const [labels = ['']] = labelsRequiredBy(requirements).sort((a, b) => crowd(a) - crowd(b));
    for (const label of labels) getOrCreate(this.byLabel, label, () => []).push({ requirements, item });
  }

  matching(labelSet: { labels: Labels }): T[] {
    const found: T[] = [];
    if (this.byLabel.size === 0) return found;
    for (const label of ['', ...labelsOf(labelSet)]) {
      for (const { requirements, item } of this.byLabel.get(label) ?? []) {
        if (matchesRequirements(requirements, labelSet.labels)) found.push(item);
      }
    }
    return found;
  }
}

function labelsOf({ labels }: { labels: Labels }): string[] {
  return Object.entries(labels).map(([key, value]) => `${key}=${value}`);
}

/** For each `In` requirement, the labels of which a match has exactly one. */
function labelsRequiredBy(requirements: Requirements): string[][] {
  return requirements
    .filter(({ operator }) => operator === 'In')
    .map(({ key, values }) => [...new Set(values)].map((value) => `${key}=${value}`));
}
