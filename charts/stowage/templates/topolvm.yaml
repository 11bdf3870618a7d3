{{- with .Values.topolvm }}
{{- if .enabled }}
{{- $part := dict "root" $ "name" "topolvm" }}
{{- $ports := dict "http" (int .port) }}
{{- $host := .hostNetwork | ternary "127.0.0.1" "" }}
{{- $config := dict "listen" (printf "%s:%d" $host (int .port)) "default-divisor" .defaultDivisor "divisors" .divisors }}
{{- $files := dict "scheduler-options.yaml" (toYaml $config) }}
{{- $args := list "run" "extender" "topolvm" "--config=/etc/stowage/scheduler-options.yaml" }}
{{- $probe := .hostNetwork | ternary (dict "port" "http" "host" $host) (dict "port" "http") }}
{{- $probes := dict "liveness" (merge (dict "path" "/healthz") $probe) "readiness" (merge (dict "path" "/readyz") $probe) }}

{{- include "stowage.daemon" (merge (dict "args" $args "ports" $ports "files" $files "offline" true "onControlPlane" .hostNetwork) $probes $part) }}
{{- if not .hostNetwork }}
{{- include "stowage.service" (merge (dict "ports" $ports) $part) }}
{{- end }}
{{- end }}
{{- end }}
