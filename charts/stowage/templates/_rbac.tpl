{{/*
A role and its binding. Needs `rules`, as YAML, and either `clusterWide` or a `purpose` for the Role's name.
Optional: `namespace`; `subjects`, in place of the part's ServiceAccount.
*/}}
{{- define "stowage.role" }}
{{- $kind := .clusterWide | default false | ternary "ClusterRole" "Role" }}
{{- $name := list (include "stowage.name" .) .purpose | compact | join "-" }}
{{- $metadata := include "stowage.metadata" (merge (dict "objectName" $name) .) }}
{{- $account := dict "kind" "ServiceAccount" "name" (include "stowage.name" .) "namespace" .root.Release.Namespace }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ $kind }}
{{ $metadata }}
rules:
  {{- .rules | trim | nindent 2 }}
{{- with hasKey . "subjects" | ternary .subjects (list $account) }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ $kind }}Binding
{{ $metadata }}
roleRef: { apiGroup: rbac.authorization.k8s.io, kind: {{ $kind }}, name: {{ $name | quote }} }
subjects:
  {{- toYaml . | nindent 2 }}
{{- end }}
{{- end }}

{{/* Takes the Lease's `name` and the `verbs` on it. */}}
{{- define "stowage.leaseRules" }}
# Creation cannot be limited by name.
- apiGroups: [coordination.k8s.io]
  resources: [leases]
  verbs: [create]
- apiGroups: [coordination.k8s.io]
  resources: [leases]
  resourceNames: [{{ .name | quote }}]
  verbs: [{{ .verbs }}]
{{- end }}

{{/* What the scheduler's filters and scores read, besides nodes and pods. */}}
{{- define "stowage.placementRules" }}
- apiGroups: ['']
  resources: [namespaces, services, replicationcontrollers, persistentvolumes, persistentvolumeclaims]
  verbs: [list, watch]
- apiGroups: [apps]
  resources: [replicasets, statefulsets]
  verbs: [list, watch]
- apiGroups: [storage.k8s.io]
  resources: [storageclasses, csinodes, csidrivers, csistoragecapacities, volumeattachments]
  verbs: [list, watch]
- apiGroups: [resource.k8s.io]
  resources: [deviceclasses, resourceslices, devicetaintrules, resourceclaims, resourceclaimtemplates]
  verbs: [list, watch]
{{- end }}
