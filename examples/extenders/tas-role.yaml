# All that "stowage run extender tas" needs.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: stowage-tas
rules:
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
