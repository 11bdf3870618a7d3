import type { VNode } from 'preact';
import { formatCount } from '../../../base/text.ts';
import type { Verdict } from '../../verdicts.ts';
import type { View } from '../report.ts';
import type { Section } from './section.tsx';

const NEWS_ITEMS = 2;
const MARKS = { failed: '✕', worse: '!', better: '✓', passed: '✓', neutral: 'i' };

export function Verdicts({ verdicts }: { verdicts: readonly Verdict[] }): VNode {
  return (
    <ul class="verdicts">
      {verdicts.map(({ tone, label, text }) => (
        <li class={tone}>
          <span class="mark" aria-hidden="true">
            {MARKS[tone]}
          </span>
          <span>
            {label && <b>{label} </b>}
            {text}
          </span>
        </li>
      ))}
    </ul>
  );
}

/** Who the verdict is about, by name and with a link to each section. Bad news comes first. */
export function newsOf(sections: readonly Section[], view: View): VNode | undefined {
  const news = sections
    .flatMap(({ id, news: own }) => own?.(view).map((each) => ({ ...each, id })) ?? [])
    .filter(({ items }) => items.length > 0)
    .sort((a, b) => Number(b.tone === 'worse') - Number(a.tone === 'worse'));
  if (news.length === 0) return undefined;
  return (
    <ul class="news">
      {news.map(({ id, tone, label, items }) => (
        <li class={tone}>
          <a href={`#${id}`}>{label}</a>: {items.slice(0, NEWS_ITEMS).join('; ')}
          {items.length > NEWS_ITEMS && `; and ${formatCount(items.length - NEWS_ITEMS)} more`}.
        </li>
      ))}
    </ul>
  );
}
