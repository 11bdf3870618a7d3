apiVersion: v1
kind: Node
metadata:
  name: node-a
  labels: { kubernetes.io/hostname: node-a, topology.kubernetes.io/zone: zone-a }
status:
  allocatable: { cpu: '8', memory: 32Gi, pods: '110' }
---
apiVersion: v1
kind: Node
metadata:
  name: node-b
  labels: { kubernetes.io/hostname: node-b, topology.kubernetes.io/zone: zone-b }
status:
  allocatable: { cpu: '8', memory: 32Gi, pods: '110' }
---
apiVersion: v1
kind: Node
metadata:
  name: node-c
  labels: { kubernetes.io/hostname: node-c, topology.kubernetes.io/zone: zone-c }
status:
  allocatable: { cpu: '8', memory: 32Gi, pods: '110' }
