import type { VNode } from 'preact';
import { headlinesOf } from '../headlines.ts';
import { HEAT_MAP_DATA_ID, EXPLORER_ID, VIEW_CHOICE } from './heat-map-data.ts';
import { embed, buildHeatMap } from './build-heat-map.ts';
import { documentOf, scriptElement } from './document.tsx';
import { reportOf, type PageResult, type Report, type View } from './report.ts';
import { CAPACITY } from './sections/capacity.tsx';
import { COMPONENTS, FILES, FINDINGS, GAPS, LEFT_OUT, SETTINGS, UPGRADE } from './sections/changes.tsx';
import { BLOCKED, EVICTIONS } from './sections/evictions.tsx';
import { Figures } from './sections/figures.tsx';
import { GANGS } from './sections/gangs.tsx';
import { LOOPS } from './sections/loops.tsx';
import { PENDING } from './sections/pending.tsx';
import { QUEUES } from './sections/queues.tsx';
import { OneRun, perView, type Section } from './sections/section.tsx';
import { SPREAD } from './sections/spread.tsx';
import { newsOf, Verdicts } from './sections/summary.tsx';
import { TIMELINE } from './sections/timeline.tsx';
import { DRAIN_FLAGS, REFUSED, WORKLOADS } from './sections/workloads.tsx';

const SIDES = {
  plan: '"Before" is simulated without the change, and "after" with it. Both start from the cluster as it is today.',
  simulate: '"Before" is the cluster as it is today, and "after" is where the simulation ends.',
};

const NODES: Section = {
  id: 'nodes',
  title: 'Nodes before and after',
  body: (report) =>
    showsNodes(report) && (
      <>
        <div class="lead">
          <p class="aside">{SIDES[report.command]}</p>
          {perView((view) => <OneRun view={view} />)(report)}
        </div>
        <div id={EXPLORER_ID} />
        <noscript>The map of nodes and the search need JavaScript.</noscript>
      </>
    ),
};

/** At the end of a trace its jobs have left, so the map and the capacity would show nothing of them. */
const showsNodes = ({ views }: Report): boolean => views.length > 0 && !views[0]!.timeline;
const OF_END_STATE = [CAPACITY, QUEUES];

const SECTIONS = [
  WORKLOADS,
  REFUSED,
  LOOPS,
  FINDINGS,
  BLOCKED,
  DRAIN_FLAGS,
  TIMELINE,
  NODES,
  PENDING,
  GANGS,
  SPREAD,
  CAPACITY,
  QUEUES,
  EVICTIONS,
  SETTINGS,
  COMPONENTS,
  FILES,
  UPGRADE,
  GAPS,
  LEFT_OUT,
];

export function renderPage(result: PageResult): string {
  const report = reportOf(result);
  const { command, subject, title, start, views } = report;
  const scripts =
    start && showsNodes(report)
      ? [
          `<script type="application/json" id="${HEAT_MAP_DATA_ID}">${embed(buildHeatMap(start, views))}</script>`,
          scriptElement(),
        ]
      : [];
  return documentOf(`Stowage ${command}: ${title} · ${subject}`, <Page report={report} />, scripts);
}

function Page({ report }: { report: Report }): VNode {
  const { command, subject, title, verdicts, views } = report;
  const sections = SECTIONS.filter((section) => showsNodes(report) || !OF_END_STATE.includes(section)).map(
    (section) => ({ ...section, content: section.body(report) }),
  );
  return (
    <main>
      <header>
        <p class="subject">
          <b>Stowage {command}</b> {subject}
        </p>
        <h1>{title}</h1>
        <Verdicts verdicts={verdicts} />
      </header>
      {views.length > 1 && <ViewChoice views={views} />}
      {views.length === 1 && views[0]!.title && <p class="view-title">{views[0]!.title}</p>}
      {perView((view) => (
        <>
          {newsOf(SECTIONS, view)}
          <Figures view={view} />
        </>
      ))(report)}
      {sections
        .filter(({ content }) => Boolean(content))
        .map(({ id, title: heading, content }) => (
          <section id={id}>
            <h2>{typeof heading === 'string' ? heading : heading(report)}</h2>
            {content}
          </section>
        ))}
      <footer class="aside">{perView(({ method }) => <>{method.join(' ')}</>)(report)}</footer>
      <svg class="patterns" aria-hidden="true">
        <pattern id="hatch" width="5" height="5" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
          <rect width="5" height="5" />
          <path d="M1 0v5" />
        </pattern>
      </svg>
    </main>
  );
}

/** Opens on the view with the worst news, else on the one with any. */
function ViewChoice({ views }: { views: readonly View[] }): VNode {
  const has = (kind: 'worse' | 'better'): View | undefined =>
    views.find(({ effects }) => effects && headlinesOf(effects)[kind].length > 0);
  const chosen = has('worse') ?? has('better') ?? views.at(-1);
  return (
    <div class="views" role="radiogroup" aria-label="When">
      {views.map((view, index) => (
        <label>
          <input type="radio" name={VIEW_CHOICE} value={index} checked={view === chosen} autocomplete="off" />
          {view.title}
        </label>
      ))}
    </div>
  );
}
