{{- define "stowage.readerRules" }}
- apiGroups: ['']
  resources: [nodes, pods, namespaces, services, replicationcontrollers, limitranges]
  verbs: [list]
- apiGroups: ['']
  resources: [persistentvolumes, persistentvolumeclaims, resourcequotas]
  verbs: [list]
- apiGroups: [apps]
  resources: [replicasets, statefulsets, deployments, daemonsets]
  verbs: [list]
- apiGroups: [batch]
  resources: [jobs]
  verbs: [list]
- apiGroups: [policy]
  resources: [poddisruptionbudgets]
  verbs: [list]
- apiGroups: [scheduling.k8s.io]
  resources: [priorityclasses]
  verbs: [list]
- apiGroups: [node.k8s.io]
  resources: [runtimeclasses]
  verbs: [list]
- apiGroups: [storage.k8s.io]
  resources: [storageclasses, csinodes, csidrivers, csistoragecapacities, volumeattachments]
  verbs: [list]
- apiGroups: [metrics.k8s.io]
  resources: [nodes, pods]
  verbs: [list]
- apiGroups: [telemetry.intel.com]
  resources: [taspolicies]
  verbs: [list]
- apiGroups: [custom.metrics.k8s.io]
  resources: ['*']
  verbs: [get]
- apiGroups: [scheduling.volcano.sh, batch.volcano.sh]
  resources: [podgroups, queues, jobs]
  verbs: [list]
{{- end }}

{{- with .Values.reader }}
{{- if .enabled }}
{{- include "stowage.role" (dict "root" $ "name" "reader" "clusterWide" true "subjects" .subjects "rules" (include "stowage.readerRules" .)) }}
{{- end }}
{{- end }}
