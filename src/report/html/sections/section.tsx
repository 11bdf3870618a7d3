import type { ComponentChildren, VNode } from 'preact';
import type { Report, View } from '../report.ts';

/** A part of the page. */
export interface Section {
  id: string;
  title: string | ((report: Report) => string);
  /** Nothing if the report has nothing to say here. */
  body: (report: Report) => ComponentChildren;
  /** What of it belongs at the top of the page, the worst first. */
  news?: (view: View) => News[];
}

export interface News {
  tone: 'worse' | 'better';
  label: string;
  /** The worst first. Only the first few show at the top. */
  items: string[];
}

/** A body for each view, of which the style sheet shows the chosen one. `empty` stands in where only another view has one. */
export function perView(bodyOf: (view: View) => VNode | undefined, empty = ''): Section['body'] {
  return ({ views }) => {
    const bodies = views.map(bodyOf);
    if (!bodies.some(Boolean)) return undefined;
    return bodies.map((body, index) => <div class={`view-${index}`}>{body ?? <p class="aside">{empty}</p>}</div>);
  };
}

/** Says that what follows is one run's, where the figures at the top are means. */
export function OneRun({ view: { effects } }: { view: View }): VNode | null {
  return effects && effects.runs > 1 ? (
    <p class="aside">
      This is the first of {effects.runs} runs; the figures at the top and the capacity are their means.
    </p>
  ) : null;
}
