import { parseArgs } from 'node:util';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    /** Leaves out all that needs an API server. */
    offline: { type: 'boolean', default: false },
    /** Multiplies the sizes and waits of the suites that have a live part. */
    scale: { type: 'string', default: '1' },
    /** Paths of peers to run side by side. */
    'vc-scheduler': { type: 'string' },
    descheduler: { type: 'string' },
    /** The folder with the two CSV files of the openb trace. */
    openb: { type: 'string' },
    'cluster-capacity': { type: 'string' },
  },
});

export const options = { ...values, scale: Number(values.scale), suites: positionals };
if (!(options.scale > 0)) {
  console.error('--scale must be a number above 0, such as 0.05.');
  process.exit(2);
}

export const scaled = (count: number) => Math.ceil(count * options.scale);
