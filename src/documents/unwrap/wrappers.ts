import type { Wrapper } from './wrapper.ts';
import { ANSIBLE } from './wrappers/ansible.ts';
import { ARGO_CD } from './wrappers/argo-cd.ts';
import { CHART_KEYS } from './wrappers/chart-keys.ts';
import { CLUSTER_API } from './wrappers/cluster-api.ts';
import { CONFIG_MAP } from './wrappers/config-map.ts';
import { DESCHEDULER_CHART } from './wrappers/descheduler-chart.ts';
import { FILE_ENTRY } from './wrappers/file-entry.ts';
import { FLUX } from './wrappers/flux.ts';
import { K3S } from './wrappers/k3s.ts';
import { KIND } from './wrappers/kind.ts';
import { KOPS } from './wrappers/kops.ts';
import { KUBEADM } from './wrappers/kubeadm.ts';
import { KUBESPRAY } from './wrappers/kubespray.ts';
import { TALOS } from './wrappers/talos.ts';
import { VOLCANO_CHART } from './wrappers/volcano-chart.ts';
import { WORKLOAD } from './wrappers/workload.ts';

/** Each is shown every mapping, with what the earlier ones told of it. */
export const WRAPPERS: readonly Wrapper[] = [
  CONFIG_MAP,
  WORKLOAD,
  FLUX,
  ARGO_CD,
  DESCHEDULER_CHART,
  VOLCANO_CHART,
  CHART_KEYS,
  TALOS,
  KIND,
  CLUSTER_API,
  KUBEADM,
  KOPS,
  K3S,
  ANSIBLE,
  KUBESPRAY,
  FILE_ENTRY,
];
