import { DRAIN_FLAGS_TITLE, notable, remedyOf, stateOf, whyOf } from '../../workloads.ts';
import { Table } from '../parts.tsx';
import { perView, type Section } from './section.tsx';

const TONES = { stuck: 'worse', paused: 'neutral', complete: 'better' } as const;

export const WORKLOADS: Section = {
  id: 'workloads',
  title: 'Workloads',
  body: perView(({ workloads }) => {
    const rows = notable(workloads).map((each) => [
      <b>{each.workload}</b>,
      <span class={`outcome ${TONES[each.status]}`}>{stateOf(each)}</span>,
      each.message && (
        <>
          {whyOf(each)} <b>{remedyOf(each)}</b>
        </>
      ),
    ]);
    return rows.length ? (
      <Table label="Workloads" head={['Workload', 'Outcome', 'Why']} rows={rows} isSortable />
    ) : undefined;
  }, 'No further workload is stuck.'),
};

export const REFUSED: Section = {
  id: 'refused',
  title: 'Refused',
  body: ({ refusedRows: rows }) =>
    rows.length > 0 && <Table label="Refused pods" head={['Pods', 'Of', 'Why']} align="r" rows={rows} isSortable />,
};

export const DRAIN_FLAGS: Section = {
  id: 'drain-flags',
  title: DRAIN_FLAGS_TITLE,
  body: ({ drainRefusals }) => {
    const rows = drainRefusals.map(({ flag, pod, reason }) => [<code class="flag">{flag}</code>, pod, reason]);
    return (
      rows.length > 0 && (
        <Table label="Flags that the drain needs" head={['Flag', 'Pod', 'Why']} rows={rows} isSortable />
      )
    );
  },
};
