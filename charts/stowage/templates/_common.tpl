{{/* Each template takes a part: a dict of `root` (the chart's context) and `name` (the part's key in the values). */}}

{{- define "stowage.name" -}}
{{ .root.Release.Name | trunc 50 | trimSuffix "-" }}-{{ .name }}
{{- end }}

{{- define "stowage.selector" -}}
app.kubernetes.io/name: stowage
app.kubernetes.io/instance: {{ .root.Release.Name | quote }}
app.kubernetes.io/component: {{ .name }}
{{- end }}

{{- define "stowage.labels" -}}
{{ include "stowage.selector" . }}
app.kubernetes.io/version: {{ .root.Chart.AppVersion | quote }}
app.kubernetes.io/managed-by: {{ .root.Release.Service }}
{{- end }}

{{/* Optional: `objectName`, `namespace`, `clusterWide`. */}}
{{- define "stowage.metadata" -}}
metadata:
  name: {{ .objectName | default (include "stowage.name" .) | quote }}
  {{- if not .clusterWide }}
  namespace: {{ .namespace | default .root.Release.Namespace | quote }}
  {{- end }}
  labels:
    {{- include "stowage.labels" . | nindent 4 }}
{{- end }}

{{/* Takes a config, as text or as a mapping, and gives its text. */}}
{{- define "stowage.text" -}}
{{ if kindIs "string" . }}{{ . }}{{ else }}{{ toYaml . }}{{ end }}
{{- end }}

{{/* Needs `ports`, of which it exposes all but the probes'. */}}
{{- define "stowage.service" }}
---
apiVersion: v1
kind: Service
{{ include "stowage.metadata" . }}
spec:
  selector:
    {{- include "stowage.selector" . | nindent 4 }}
  ports:
    {{- range $name, $port := omit .ports "health" }}
    - { name: {{ $name }}, port: {{ $port }}, targetPort: {{ $name }} }
    {{- end }}
{{- end }}
