import { aboutFlag } from '../../config/kube-scheduler/flags.ts';
import type { Scalar } from '../../documents/scalars.ts';
import type { Flag } from '../command-line.ts';

/** The flag's value as the config would hold it. */
export function settingOf({ name, value }: Flag): Scalar {
  const { isSwitch, isNumber } = aboutFlag(name);
  if (isSwitch) return /^(1|t|true)$/i.test(value ?? 'true');
  return isNumber ? Number(value) : (value ?? '');
}
