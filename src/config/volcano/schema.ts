import { list, map, only, struct } from '../schema/collections.ts';
import { boolean, raw, scalar } from '../schema/scalars.ts';
import type { Infer, Schema } from '../schema/schema.ts';
import { PLUGINS } from './registry.ts';
import { ALL_SWITCHES } from './switches.ts';

/** Volcano's YAML reader takes any scalar as text. */
const textWith = (hint: string): Schema<string> =>
  scalar({
    expected: 'one line of text',
    hint,
    zero: '',
    json: { type: ['string', 'number', 'boolean'] },
    convert: (value) => (typeof value === 'object' ? undefined : String(value)),
  });
const text = textWith('Write it as text. Actions go in one string: actions: "enqueue, allocate, backfill".');

const switches: Record<string, Schema<boolean>> = Object.fromEntries(
  ALL_SWITCHES.map(([, { key, since, until }]) => [key, only({ since, until }, boolean)]),
);

const misplacedArguments = Object.fromEntries(
  Object.values(PLUGINS)
    .flatMap((plugin) => Object.keys(plugin.arguments ?? {}))
    .map((key) => [key, 'Indent it under "arguments:".']),
);

const plugin = struct({ name: text, ...switches, arguments: map(raw) }, { hints: misplacedArguments });

export const CONF = struct(
  {
    actions: text,
    tiers: list(
      struct({ plugins: list(plugin) }, { hints: { name: 'Put the plugins of a tier in a list under "- plugins:".' } }),
    ),
    configurations: list(struct({ name: text, arguments: map(raw) })),
    metrics: map(textWith('Join nested keys with a dot, as in tls.insecureSkipVerify or elasticsearch.index.')),
  },
  { hints: { data: 'This looks like the whole ConfigMap: vc-scheduler reads only the text under its key.' } },
);

export type WrittenConf = Infer<typeof CONF>;
export type WrittenPlugin = Infer<typeof plugin>;
