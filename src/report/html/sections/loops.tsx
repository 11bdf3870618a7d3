import { describeLoops } from '../../descheduler.ts';
import { perView, type Section } from './section.tsx';

export const LOOPS: Section = {
  id: 'loops',
  title: 'Eviction loops',
  body: perView(({ loops }) => {
    const articles = describeLoops(loops).map(({ label, what, why, fix, proof }) => (
      <article class="finding error">
        <p>
          <b>{label}</b> {what}
        </p>
        <p>{why}</p>
        <p>
          {fix} <span class="aside">{proof}</span>
        </p>
      </article>
    ));
    return articles.length > 0 ? <>{articles}</> : undefined;
  }, 'No workload loops.'),
};
