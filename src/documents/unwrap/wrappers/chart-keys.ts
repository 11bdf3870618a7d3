// Helm drops a value that its chart does not read without a word, so a misspelt key leaves the default in force.
import { closest } from '../../../base/suggest.ts';
import { isMapping, type Path } from '../../document.ts';
import { mappingAt } from '../../values.ts';
import type { Place, Wrapper, WrapperResult } from '../wrapper.ts';

const POLICY = 'deschedulerPolicy';
const CONF = 'scheduler_config_override';

const words = (text: string): string[] => text.trim().split(/\s+/);

/** What the templates of upstream's charts read. Only a near miss is reported, since forks read more. */
const DESCHEDULER_KEYS = words(`
  activeDeadlineSeconds affinity automountServiceAccountToken cmdOptions command commonLabels cronJobAnnotations
  cronJobApiVersion cronJobLabels deploymentAnnotations deschedulerPolicy deschedulerPolicyAPIVersion
  deschedulingInterval dnsConfig extraServiceAccountVolumeMounts extraServiceAccountVolumes failedJobsHistoryLimit
  fullnameOverride image imagePullSecrets initContainers jobAnnotations jobLabels kind leaderElection livenessProbe
  nameOverride namespaceOverride nodeSelector podAnnotations podDisruptionBudget podLabels podSecurityContext ports
  priorityClassName rbac replicas resources schedule securityContext service serviceAccount serviceMonitor
  startingDeadlineSeconds successfulJobsHistoryLimit suspend timeZone tolerations topologySpreadConstraints
  ttlSecondsAfterFinished`);

const VOLCANO_KEYS = words(`
  affinity config_override enable feature_gates kube_api_burst kube_api_qps labels log_level main_csc metrics_enable
  name node_worker_threads ns percentage_nodes_to_find plugins_dir podLabels pprof_enable replicas resources sc
  schedule_period sharding_mode tolerations`).map((key) => `scheduler_${key}`);

const DEFAULT_RUNS = { [POLICY]: 'its default policy runs', [CONF]: 'its default conf runs' };

type Problems = NonNullable<WrapperResult['problems']>;

export const CHART_KEYS: Wrapper = {
  marker:
    /chart["']?:\s*["']?[\w./:-]{0,200}\b(descheduler|volcano)\b|\bde-?sch\w{0,9}-?pol\w{0,9}["']?:|\bscheduler[-_]?conf\w{0,4}-?over/i,
  onlyPoints: true,
  open(place) {
    const problems = [...deschedulerProblems(place), ...volcanoProblems(place)];
    return problems.length > 0 ? { problems } : undefined;
  },
};

/** Whether this mapping is the values of a release of the chart: under Flux's or Argo CD's key, or all of a string there. */
function isValuesOf({ chart, path }: Place, name: string): boolean {
  const isRoot = path.length === 0 || /^(spec\.values|helm\.valuesObject)$/.test(path.slice(-2).join('.'));
  return chart?.name === name && isRoot;
}

function deschedulerProblems(place: Place): Problems {
  const { value } = place;
  const isValues = isValuesOf(place, 'descheduler') && !('apiVersion' in value);
  const holdsPolicy = (key: string): boolean => {
    const policy = value[key];
    return isMapping(policy) && ('profiles' in policy || 'strategies' in policy) && meantBy(key, [POLICY]) === POLICY;
  };
  if (!isValues && !isMapping(value[POLICY]) && !Object.keys(value).some(holdsPolicy)) return [];
  // A chart from git has no version, and may be an umbrella with upstream's name.
  const nested =
    isValues && place.chart?.version ? Object.keys(value).filter((key) => POLICY in mappingAt(value, [key])) : [];
  const loose = isValues ? ['profiles', 'strategies'].filter((key) => key in value) : [];
  return [
    ...misspelt(
      'descheduler',
      Object.keys(value).filter((key) => key !== 'descheduler'),
      DESCHEDULER_KEYS,
      [],
    ),
    ...nested.map((key) => unread('descheduler', [key, POLICY], POLICY, 'Move it to the top of the values.')),
    ...loose.map((key) => unread('descheduler', [key], POLICY, `Move it under ${POLICY}.`)),
  ];
}

function volcanoProblems(place: Place): Problems {
  const { value } = place;
  const isValues = isValuesOf(place, 'volcano');
  if (!isValues && !('custom' in value) && !('basic' in value)) return [];
  const isConf = (key: string): boolean => meantBy(key, [CONF]) === CONF;
  const custom = Object.keys(mappingAt(value, ['custom']));
  const misplaced = [[], ['basic']].flatMap((at) =>
    Object.keys(mappingAt(value, at))
      .filter(isConf)
      .map((key) => unread('Volcano', [...at, key], CONF, `Write it as custom.${CONF}.`)),
  );
  return [
    ...misplaced,
    ...(isValues || custom.some(isConf) ? misspelt('Volcano', custom, VOLCANO_KEYS, ['custom']) : []),
  ];
}

function misspelt(chart: string, keys: readonly string[], known: readonly string[], at: Path): Problems {
  return keys.flatMap((key) => {
    const meant = known.includes(key) ? undefined : meantBy(key, known);
    // Beside the right key, a near one is the user's own, such as an anchor's.
    return meant && !keys.includes(meant) ? unread(chart, [...at, key], meant, `Did you mean ${meant}?`) : [];
  });
}

/** Letter case, dashes and underscores count for nothing. */
function meantBy(key: string, known: readonly string[]): string | undefined {
  const bare = (text: string): string => text.replace(/[-_]/g, '');
  const match = closest(bare(key), known.map(bare));
  return known.find((each) => bare(each) === match);
}

function unread(chart: string, path: Path, meant: string, hint: string): Problems[number] {
  const effect = meant === POLICY || meant === CONF ? `${DEFAULT_RUNS[meant]} instead` : 'it has no effect';
  return {
    rule: 'unread-value',
    path,
    at: 'key',
    message: `the ${chart} chart does not read ${path.join('.')}, so ${effect}`,
    hint,
  };
}
