apiVersion: v1
kind: Node
metadata:
  name: small
status:
  allocatable: { cpu: '4', memory: 16Gi, pods: '110' }
---
apiVersion: v1
kind: Node
metadata:
  name: large
status:
  allocatable: { cpu: '12', memory: 48Gi, pods: '110' }
