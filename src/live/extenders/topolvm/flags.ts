import { flag, type FlagValues } from '../../../kube/flags.ts';
import { KLOG_FLAGS } from '../../../kube/klog-flags.ts';

export const TOPOLVM_FLAGS = {
  config: flag.string('', "topolvm-scheduler's config file: listen, default-divisor and divisors"),
  v: KLOG_FLAGS.v,
};

export type TopolvmFlags = FlagValues<typeof TOPOLVM_FLAGS>;
