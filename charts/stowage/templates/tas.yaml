{{- define "stowage.tasRules" }}
- apiGroups: ['']
  resources: [nodes]
  verbs: [list, watch, patch]
- apiGroups: [telemetry.intel.com]
  resources: [taspolicies]
  verbs: [list, watch]
# Each metric is a subresource, such as nodes/temperature, and RBAC has no pattern for all of one resource's.
- apiGroups: [custom.metrics.k8s.io]
  resources: ['*']
  verbs: [get]
{{- end }}

{{- with .Values.tas }}
{{- if .enabled }}
{{- $part := dict "root" $ "name" "tas" }}
{{- $ports := dict "https" 9001 "metrics" 8081 }}
{{- $args := list "run" "extender" "tas" "--port=9001" "--probeAddress=:8081" (print "--syncPeriod=" .syncPeriod) }}
{{- $args = concat $args (list "--cert=/etc/stowage-tls/tls.crt" "--key=/etc/stowage-tls/tls.key" "--cacert=/etc/stowage-tls/ca.crt") }}
{{- $probes := dict "liveness" (dict "path" "/healthz" "port" "metrics") "readiness" (dict "path" "/readyz" "port" "metrics") }}

{{- include "stowage.role" (merge (dict "clusterWide" true "rules" (include "stowage.tasRules" .)) $part) }}
{{- include "stowage.daemon" (merge (dict "args" $args "ports" $ports "secret" .secretName) $probes $part) }}
{{- include "stowage.service" (merge (dict "objectName" .serviceName "ports" $ports) $part) }}
{{- end }}
{{- end }}
