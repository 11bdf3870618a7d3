import { isMapping, type Mapping } from '../../document.ts';
import { chartVersion, runtimeOf, versionAt } from '../places.ts';
import type { WrapperResult, Wrapper } from '../wrapper.ts';
import { chartDefaults, FIRST_WITH_PROFILES, OLD_API_VERSION } from './descheduler-defaults.ts';

const POLICY = 'deschedulerPolicy';
const API_VERSION = 'deschedulerPolicyAPIVersion';

/** The values of upstream's chart, which merges them over its own and adds `kind` and `apiVersion`. */
export const DESCHEDULER_CHART: Wrapper = {
  marker: /(^|[{,])[ \t]*["']?deschedulerPolicy["']?:/m,
  open(place) {
    const policy = place.value[POLICY];
    if (!isMapping(policy)) return undefined;
    const chart = chartVersion(place, 'descheduler');
    const minor = Number(/^0\.(\d+)/.exec(chart)?.[1] ?? Infinity);
    const defaults = chartDefaults(minor);
    const tag = versionAt(place, ['image', 'tag']) || (chart && `v${chart}`);
    const isOldFormat = isMapping(policy['strategies']) && !('profiles' in policy);
    const apiVersion = API_VERSION in place.value ? place.value[API_VERSION] : defaults['apiVersion'];
    return {
      title: 'Helm values',
      runtime: runtimeOf(place, 'descheduler', { image: tag && `descheduler:${tag}` }),
      claims: [
        {
          program: 'descheduler',
          body: [POLICY],
          fields: { apiVersion: [API_VERSION] },
          defaults,
          forced: { kind: 'DeschedulerPolicy' },
          intended: isOldFormat && minor >= FIRST_WITH_PROFILES ? { apiVersion: OLD_API_VERSION } : undefined,
        },
      ],
      problems: chartDefaultProblems(
        policy,
        apiVersion === OLD_API_VERSION,
        minor < FIRST_WITH_PROFILES ? chart : undefined,
      ),
    };
  },
};

function chartDefaultProblems(
  policy: Mapping,
  isOldApi: boolean,
  oldChart: string | undefined,
): WrapperResult['problems'] {
  const rule = 'chart-defaults';
  if (oldChart !== undefined) {
    if (!('profiles' in policy) || (!isOldApi && policy['strategies'] === null)) return [];
    const message = isOldApi
      ? `chart ${oldChart} writes a v1alpha1 policy, so these profiles are dropped and its default strategies run`
      : `chart ${oldChart} merges its default strategies in beside these profiles`;
    const hint = `Set "${API_VERSION}: descheduler/v1alpha2" and "${POLICY}.strategies: null", or use chart 0.30 or later.`;
    return [{ rule, path: [POLICY, 'profiles'], message, hint }];
  }
  if ('profiles' in policy || isOldApi) return [];
  if (isMapping(policy['strategies'])) {
    const message = "the chart's default profile runs in place of these strategies";
    return [{ rule, path: [POLICY, 'strategies'], message, hint: 'Rewrite them as profiles with `stowage migrate`.' }];
  }
  const message = "no profiles are set here, so the chart's default profile is merged in";
  return [{ rule, path: [POLICY], severity: 'info', message, hint: 'See it with `stowage render`, or set profiles.' }];
}
