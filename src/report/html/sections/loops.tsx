import type { VNode } from 'preact';
import { groupBy } from '../../../base/collections.ts';
import { describeLoops, groupLoops } from '../../descheduler.ts';
import { describeEvictions } from '../../simulate.ts';
import { Table } from '../parts.tsx';
import type { Report, View } from '../report.ts';
import { strategySetting } from '../strategy-setting.ts';
import { perView, type Section } from './section.tsx';

export const LOOPS: Section = {
  id: 'loops',
  title: 'Eviction loops',
  body: (report) => perView((view) => articlesOf(view, report), 'No workload loops.')(report),
};

function articlesOf({ loops, after }: View, { setup }: Report): VNode | undefined {
  const evictions = groupBy(after.outcome!.evictions, ({ workload }) => workload);
  const articles = groupLoops(loops).map((group) => {
    const { label, what, why, fix, proof } = describeLoops(group)[0]!;
    const setting = strategySetting(setup, group[0]!);
    const rows = group.map(({ workload, nodes }) => [
      workload,
      describeEvictions(evictions.get(workload) ?? []),
      nodes.join(', '),
    ]);
    return (
      <article class="finding error">
        <p>
          <b>{label}</b> {what}
        </p>
        {setting && (
          <p>
            Its settings are at <code>{setting.place}</code> <code>{setting.args}</code>
          </p>
        )}
        <p>{why}</p>
        <p>
          {fix} <span class="aside">{proof}</span>
        </p>
        <Table
          label="Looping workloads"
          head={['Workload', 'In the simulated rounds', 'From']}
          rows={rows}
          isSortable
        />
      </article>
    );
  });
  return articles.length > 0 ? <>{articles}</> : undefined;
}
