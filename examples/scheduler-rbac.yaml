# All that `stowage run scheduler` asks of the API server. With --dry-run, list and watch are enough.
apiVersion: v1
kind: ServiceAccount
metadata:
  name: stowage-scheduler
  namespace: volcano-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: stowage-scheduler
rules:
  - apiGroups: ['']
    resources: [nodes, namespaces, services, replicationcontrollers, resourcequotas]
    verbs: [list, watch]
  - apiGroups: ['']
    resources: [pods]
    verbs: [get, list, watch, delete]
  - apiGroups: ['']
    resources: [pods/binding]
    verbs: [create]
  - apiGroups: ['']
    resources: [pods/status]
    verbs: [patch]
  - apiGroups: ['']
    resources: [persistentvolumes, persistentvolumeclaims]
    verbs: [list, watch, patch]
  - apiGroups: ['']
    resources: [events]
    verbs: [create, patch]
  - apiGroups: [apps]
    resources: [replicasets, statefulsets]
    verbs: [list, watch]
  - apiGroups: [policy]
    resources: [poddisruptionbudgets]
    verbs: [list, watch]
  - apiGroups: [scheduling.k8s.io]
    resources: [priorityclasses]
    verbs: [list, watch]
  - apiGroups: [storage.k8s.io]
    resources: [storageclasses, csinodes, csidrivers, csistoragecapacities, volumeattachments]
    verbs: [list, watch]
  - apiGroups: [scheduling.volcano.sh]
    resources: [podgroups]
    verbs: [list, watch, patch]
  - apiGroups: [scheduling.volcano.sh]
    resources: [queues]
    verbs: [list, watch, create]
  - apiGroups: [scheduling.volcano.sh]
    resources: [queues/status]
    verbs: [patch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: stowage-scheduler
roleRef: { apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: stowage-scheduler }
subjects:
  - { kind: ServiceAccount, name: stowage-scheduler, namespace: volcano-system }
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: stowage-scheduler
  namespace: volcano-system
rules:
  # Creation cannot be limited by name.
  - apiGroups: [coordination.k8s.io]
    resources: [leases]
    verbs: [create]
  - apiGroups: [coordination.k8s.io]
    resources: [leases]
    resourceNames: [volcano]
    verbs: [get, update]
  # Only for --scheduler-conf-map.
  - apiGroups: ['']
    resources: [configmaps]
    resourceNames: [volcano-scheduler-configmap]
    verbs: [get, list, watch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: stowage-scheduler
  namespace: volcano-system
roleRef: { apiGroup: rbac.authorization.k8s.io, kind: Role, name: stowage-scheduler }
subjects:
  - { kind: ServiceAccount, name: stowage-scheduler, namespace: volcano-system }
