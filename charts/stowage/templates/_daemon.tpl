{{/*
A daemon's ServiceAccount, ConfigMap and workload. Needs `args`, `ports` by name, and `liveness` and `readiness` as httpGet.
Optional: `files` for /etc/stowage, and `reloads` if it notices their changes; `secret` for /etc/stowage-tls;
`offline` if it needs no token; `onControlPlane` for a DaemonSet on those hosts' network.
*/}}
{{- define "stowage.daemon" }}
---
apiVersion: v1
kind: ServiceAccount
{{ include "stowage.metadata" . }}
{{- if .files }}
---
apiVersion: v1
kind: ConfigMap
{{ include "stowage.metadata" . }}
data:
  {{- toYaml .files | nindent 2 }}
{{- end }}
---
apiVersion: apps/v1
kind: {{ if .onControlPlane }}DaemonSet{{ else }}Deployment{{ end }}
{{ include "stowage.metadata" . }}
spec:
  {{- if not .onControlPlane }}
  replicas: {{ (get .root.Values .name).replicas }}
  {{- end }}
  selector:
    matchLabels:
      {{- include "stowage.selector" . | nindent 6 }}
  template:
    {{- include "stowage.pod" . | trim | nindent 4 }}
{{- end }}

{{- define "stowage.pod" }}
{{- $pod := deepCopy .root.Values.pod }}
{{- if .onControlPlane }}
  {{- $role := "node-role.kubernetes.io/control-plane" }}
  {{- $_ := set $pod "nodeSelector" (dict $role "") }}
  {{- $_ := set $pod "tolerations" (append $pod.tolerations (dict "key" $role "operator" "Exists")) }}
{{- end }}
{{- range $key, $value := (get .root.Values .name).pod }}
  {{- $_ := set $pod $key $value }}
{{- end }}
{{- $annotations := deepCopy $pod.annotations }}
{{- if and .files (not .reloads) }}
  {{- $_ := set $annotations "checksum/config" (toYaml .files | sha256sum) }}
{{- end }}
metadata:
  labels:
    {{- merge (include "stowage.labels" . | fromYaml) $pod.labels | toYaml | nindent 4 }}
  {{- with $annotations }}
  annotations:
    {{- toYaml . | nindent 4 }}
  {{- end }}
spec:
  serviceAccountName: {{ include "stowage.name" . | quote }}
  automountServiceAccountToken: {{ not .offline }}
  enableServiceLinks: false
  {{- if .onControlPlane }}
  hostNetwork: true
  {{- else }}
  topologySpreadConstraints:
    - maxSkew: 1
      topologyKey: kubernetes.io/hostname
      whenUnsatisfiable: ScheduleAnyway
      labelSelector:
        matchLabels:
          {{- include "stowage.selector" . | nindent 10 }}
  {{- end }}
  {{- range $key, $value := merge (pick $pod "nodeSelector" "tolerations" "affinity" "priorityClassName") (dict "imagePullSecrets" .root.Values.image.pullSecrets) }}
  {{- if $value }}
  {{- dict $key $value | toYaml | nindent 2 }}
  {{- end }}
  {{- end }}
  securityContext:
    runAsNonRoot: true
    runAsUser: 1000
    runAsGroup: 1000
    fsGroup: 1000
    seccompProfile: { type: RuntimeDefault }
  containers:
    - {{ include "stowage.container" (merge (dict "env" $pod.env) .) | indent 6 | trim }}
  volumes:
    - { name: tmp, emptyDir: {} }
    {{- if .files }}
    - { name: config, configMap: { name: {{ include "stowage.name" . | quote }} } }
    {{- end }}
    {{- with .secret }}
    - { name: tls, secret: { secretName: {{ quote . }}, defaultMode: 288 } } # 0440
    {{- end }}
{{- end }}

{{- /* The name of the flag in an argument; empty for a value. */}}
{{- define "stowage.flagName" }}
{{- toString . | regexFind "^-[^=]+" | trimAll "-" | replace "_" "-" }}
{{- end }}

{{- define "stowage.container" }}
{{- $own := get .root.Values .name }}
{{- $image := .root.Values.image }}
{{- $repository := required "Set image.repository. No image is published: build the Dockerfile and push it, as docs/how-to/run-the-daemons.md shows." $image.repository }}
name: {{ .name }}
image: {{ printf "%s:%s" $repository ($image.tag | default .root.Chart.AppVersion) | quote }}
imagePullPolicy: {{ $image.pullPolicy }}
{{- /* A flag in extraArgs takes the place of the chart's own, since the program refuses two values for one. */}}
{{- $extra := list }}
{{- range $own.extraArgs }}
  {{- $extra = append $extra (include "stowage.flagName" .) }}
{{- end }}
{{- $args := list }}
{{- range .args }}
  {{- if not (and (hasPrefix "-" .) (has (include "stowage.flagName" .) $extra)) }}
    {{- $args = append $args . }}
  {{- end }}
{{- end }}
args:
  {{- concat $args $own.extraArgs | toYaml | nindent 2 }}
{{- with .env }}
env:
  {{- toYaml . | nindent 2 }}
{{- end }}
ports:
  {{- range $name, $port := .ports }}
  - { name: {{ $name }}, containerPort: {{ $port }} }
  {{- end }}
# A cycle on a large cluster may keep the daemon from answering for a while.
livenessProbe:
  httpGet: {{ toJson .liveness }}
  periodSeconds: 20
  timeoutSeconds: 10
  failureThreshold: 6
readinessProbe:
  httpGet: {{ toJson .readiness }}
  periodSeconds: 5
  timeoutSeconds: 5
resources:
  {{- toYaml $own.resources | nindent 2 }}
securityContext:
  allowPrivilegeEscalation: false
  readOnlyRootFilesystem: true
  capabilities: { drop: [ALL] }
volumeMounts:
  - { name: tmp, mountPath: /tmp }
  {{- if .files }}
  - { name: config, mountPath: /etc/stowage, readOnly: true }
  {{- end }}
  {{- if .secret }}
  - { name: tls, mountPath: /etc/stowage-tls, readOnly: true }
  {{- end }}
{{- end }}
