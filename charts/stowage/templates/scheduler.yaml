{{- define "stowage.schedulerRules" }}
- apiGroups: ['']
  resources: [nodes, pods, resourcequotas]
  verbs: [list, watch]
- apiGroups: [policy]
  resources: [poddisruptionbudgets]
  verbs: [list, watch]
- apiGroups: [scheduling.k8s.io]
  resources: [priorityclasses]
  verbs: [list, watch]
- apiGroups: [scheduling.volcano.sh]
  resources: [podgroups, queues]
  verbs: [list, watch]
- apiGroups: [topology.volcano.sh, nodeinfo.volcano.sh]
  resources: [hypernodes, numatopologies]
  verbs: [list, watch]
- apiGroups: ['']
  resources: [configmaps]
  resourceNames: [volcano-vgpu-device-config]
  verbs: [get]
{{- if or .confMap (contains "prometheus_adaptor" (toJson .conf)) }}
- apiGroups: [custom.metrics.k8s.io]
  resources: [nodes/node_cpu_usage_avg, nodes/node_memory_usage_avg]
  verbs: [get]
{{- end }}
{{- include "stowage.placementRules" . }}
{{- if not .dryRun }}
{{- if contains "NodeLockEnable" (toJson .conf) }}
- apiGroups: ['']
  resources: [nodes]
  verbs: [patch]
{{- end }}
- apiGroups: ['']
  resources: [pods]
  verbs: [get, delete{{ if contains "SchedulingGatesQueueAdmission" (toJson .extraArgs) }}, patch{{ end }}]
- apiGroups: ['']
  resources: [pods/binding]
  verbs: [create]
- apiGroups: ['']
  resources: [pods/status, persistentvolumes, persistentvolumeclaims]
  verbs: [patch]
- apiGroups: [resource.k8s.io]
  resources: [deviceclasses, resourceclaims]
  verbs: [get]
# From Kubernetes 1.36, allocating and reserving a claim needs its binding as well as its status.
- apiGroups: [resource.k8s.io]
  resources: [resourceclaims, resourceclaims/status, resourceclaims/binding]
  verbs: [patch]
- apiGroups: ['']
  resources: [events]
  verbs: [create, patch]
- apiGroups: [scheduling.volcano.sh]
  resources: [podgroups, queues/status]
  verbs: [patch]
- apiGroups: [scheduling.volcano.sh]
  resources: [queues]
  verbs: [create]
{{- end }}
{{- end }}

{{- define "stowage.confMapRules" }}
- apiGroups: ['']
  resources: [configmaps]
  resourceNames: [{{ quote . }}]
  verbs: [get, list, watch]
{{- end }}

{{- with .Values.scheduler }}
{{- if .enabled }}
{{- if and .conf .confMap }}
  {{- fail "Set scheduler.conf or scheduler.confMap, not both." }}
{{- end }}
{{- $part := dict "root" $ "name" "scheduler" }}
{{- $ports := dict "health" 11251 "metrics" 8080 }}
{{- $files := dict }}
{{- $args := list "run" "scheduler" "--enable-healthz" "--healthz-address=:11251" "--enable-metrics" "--listen-address=:8080" }}

{{- with .conf }}
  {{- $_ := set $files "volcano-scheduler.conf" (include "stowage.text" .) }}
  {{- $args = append $args "--scheduler-conf=/etc/stowage/volcano-scheduler.conf" }}
{{- end }}

{{- with .confMap }}
  {{- $args = append $args (print "--scheduler-conf-map=" .) }}
  {{- $place := regexSplit "[/:]" . 3 }}
  {{- $rules := include "stowage.confMapRules" (index $place 1) }}
  {{- include "stowage.role" (merge (dict "purpose" "conf" "namespace" (first $place) "rules" $rules) $part) }}
{{- end }}

{{- if .dryRun }}
  {{- $args = append $args "--dry-run" }}
{{- else }}
  {{- $namespace := .lease.namespace | default $.Release.Namespace }}
  {{- $args = concat $args (list (print "--leader-elect-resource-namespace=" $namespace) (print "--leader-elect-resource-name=" .lease.name)) }}
  {{- $rules := include "stowage.leaseRules" (dict "name" .lease.name "verbs" "get, update") }}
  {{- include "stowage.role" (merge (dict "purpose" "lease" "namespace" $namespace "rules" $rules) $part) }}
{{- end }}

{{- include "stowage.role" (merge (dict "clusterWide" true "rules" (include "stowage.schedulerRules" .)) $part) }}
{{- $probe := dict "path" "/healthz" "port" "health" }}
{{- include "stowage.daemon" (merge (dict "args" $args "ports" $ports "files" $files "reloads" true "liveness" $probe "readiness" $probe) $part) }}
{{- include "stowage.service" (merge (dict "ports" $ports) $part) }}
{{- end }}
{{- end }}
