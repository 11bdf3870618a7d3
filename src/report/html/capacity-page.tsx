import type { VNode } from 'preact';
import { plural } from '../../base/text.ts';
import type { CapacityResult } from '../../operations/capacity.ts';
import { answerOf, type Picture, type Tone } from '../capacity/answer.ts';
import { documentOf } from './document.tsx';
import { Gauge, Key, Table } from './parts.tsx';
import { Verdicts } from './sections/summary.tsx';

/** Each tone has a mark as well as a colour. */
const MARKS: Record<Tone, string> = { good: '✓', other: '~', caution: '!', bad: '✕', plain: '' };

export function renderCapacityPage(result: CapacityResult, out: string | undefined): string {
  const { question, notModelled, seeds } = result;
  const { title, sentences, tables, picture, replay } = answerOf(result, out);
  const gaps = { title: 'Not modelled', head: ['What'], align: '', rows: notModelled.map(({ message }) => [message]) };
  const body = (
    <main>
      <header>
        <p class="subject">
          <b>Stowage capacity</b> {question}
        </p>
        <h1>{title}</h1>
        <Verdicts
          verdicts={sentences.map((text, at) => ({
            tone: at === sentences.length - 1 && result.doubts.length > 0 ? 'failed' : 'neutral',
            label: '',
            text,
          }))}
        />
      </header>
      <section id="picture">
        <h2>{picture.title}</h2>
        <Drawing picture={picture} />
      </section>
      {[...tables, ...(gaps.rows[0] ? [gaps] : [])].map(({ title: label, ...table }) => (
        <section>
          <h2>{label}</h2>
          <Table label={label} {...table} />
        </section>
      ))}
      <footer class="aside">
        The answer holds on {plural(seeds.length, 'seed')}. {replay}
      </footer>
    </main>
  );
  return documentOf(`Stowage capacity: ${title}`, body, []);
}

function Drawing({ picture }: { picture: Picture }): VNode {
  if ('bars' in picture) {
    const rows = picture.bars.map(({ label, earlier, used, whole, text }) => [
      label,
      <Gauge
        side={undefined}
        whole={whole}
        text={text}
        parts={[
          ['earlier', earlier],
          ['used', used],
          ['free', whole - earlier - used],
        ]}
      />,
    ]);
    return (
      <>
        <p class="keys">
          <Key fill="earlier">{picture.keys[0]}</Key>
          <Key fill="used">{picture.keys[1]}</Key>
        </p>
        <Table label={picture.title} head={['', picture.title]} rows={rows} first={Infinity} />
      </>
    );
  }
  return (
    <>
      <p class="keys">
        {(Object.entries(picture.keys) as [Tone, string][]).map(([tone, text]) => (
          <span class="key">
            <span class={`tile ${tone}`} aria-hidden="true">
              {MARKS[tone]}
            </span>
            {text}
          </span>
        ))}
      </p>
      <div class="tile-groups">
        {picture.groups
          .filter((group) => group[0])
          .map((group) => (
            <div>
              {group.map(({ tone, label }) => (
                <span class={`tile ${tone}`} role="img" title={label}>
                  {MARKS[tone]}
                </span>
              ))}
            </div>
          ))}
      </div>
    </>
  );
}
