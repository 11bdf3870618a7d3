{{/* Takes the descheduler's `values` and its parsed `policy`. */}}
{{- define "stowage.deschedulerRules" }}
{{- $json := toJson .policy }}
- apiGroups: ['']
  resources: [nodes, pods]
  verbs: [list, watch]
- apiGroups: [policy]
  resources: [poddisruptionbudgets]
  verbs: [list, watch]
{{- if not .values.dryRun }}
- apiGroups: ['']
  resources: [pods/eviction]
  verbs: [create]
- apiGroups: [events.k8s.io]
  resources: [events]
  verbs: [create]
{{- end }}
{{- if .values.requireDestination }}
{{- include "stowage.placementRules" . }}
{{- end }}
{{- if contains `"namespaceLabelSelector":` $json }}
- apiGroups: ['']
  resources: [namespaces]
  verbs: [list, watch]
{{- end }}
{{- if contains `"protectedStorageClasses":` $json }}
- apiGroups: ['']
  resources: [persistentvolumeclaims]
  verbs: [list, watch]
{{- end }}
{{- if contains `"priorityThreshold":{"name":` $json }}
- apiGroups: [scheduling.k8s.io]
  resources: [priorityclasses]
  verbs: [list]
{{- end }}
{{- if regexMatch `"KubernetesMetrics"|"metricsServer":true|"metricsCollector":` $json }}
- apiGroups: [metrics.k8s.io]
  resources: [nodes, pods]
  verbs: [list]
{{- end }}
{{- end }}

{{- define "stowage.tokenRules" }}
- apiGroups: ['']
  resources: [secrets]
  resourceNames: [{{ quote . }}]
  verbs: [get]
{{- end }}

{{- with .Values.descheduler }}
{{- if .enabled }}
{{- if not .policy }}
  {{- fail "Set descheduler.policy, for example with --set-file descheduler.policy=policy.yaml." }}
{{- end }}
{{- $part := dict "root" $ "name" "descheduler" }}
{{- $ports := dict "metrics" 10258 }}
{{- $files := dict "policy.yaml" (include "stowage.text" .policy) }}
{{- $policy := get $files "policy.yaml" | fromYaml }}
{{- with $policy.Error }}
  {{- fail (print "descheduler.policy is not a YAML mapping; \"stowage check\" shows where. " .) }}
{{- end }}
{{- $args := list "run" "descheduler" "--policy-config-file=/etc/stowage/policy.yaml" (print "--descheduling-interval=" .interval) "--secure-port=10258" }}

{{- if .requireDestination }}
  {{- $args = append $args "--require-destination" }}
{{- end }}

{{- if .schedulerConfig }}
  {{- if not .requireDestination }}
    {{- fail "descheduler.schedulerConfig is read only with descheduler.requireDestination." }}
  {{- end }}
  {{- $_ := set $files "scheduler.yaml" (include "stowage.text" .schedulerConfig) }}
  {{- $args = append $args "--scheduler-config=/etc/stowage/scheduler.yaml" }}
{{- end }}

{{- range $policy.metricsProviders }}
  {{- with ((.prometheus).authToken).secretReference }}
    {{- include "stowage.role" (merge (dict "purpose" "token" "namespace" .namespace "rules" (include "stowage.tokenRules" .name)) $part) }}
  {{- end }}
{{- end }}

{{- if .dryRun }}
  {{- $args = append $args "--dry-run" }}
{{- else }}
  {{- $namespace := .lease.namespace | default $.Release.Namespace }}
  {{- $args = concat $args (list "--leader-elect" (print "--leader-elect-resource-namespace=" $namespace) (print "--leader-elect-resource-name=" .lease.name)) }}
  {{- $rules := include "stowage.leaseRules" (dict "name" .lease.name "verbs" "get, update, patch") }}
  {{- include "stowage.role" (merge (dict "purpose" "lease" "namespace" $namespace "rules" $rules) $part) }}
{{- end }}

{{- $rules := include "stowage.deschedulerRules" (dict "values" . "policy" $policy) }}
{{- include "stowage.role" (merge (dict "clusterWide" true "rules" $rules) $part) }}
{{- $probe := dict "path" "/healthz" "port" "metrics" "scheme" "HTTPS" }}
{{- include "stowage.daemon" (merge (dict "args" $args "ports" $ports "files" $files "liveness" $probe "readiness" $probe) $part) }}
{{- include "stowage.service" (merge (dict "ports" $ports) $part) }}
{{- end }}
{{- end }}
