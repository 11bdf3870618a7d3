# A made-up cluster: three nodes with their temperatures, and 100, 40 and 500 GiB of the device class ssd.
apiVersion: v1
kind: Node
metadata:
  name: node-a
  labels: { kubernetes.io/hostname: node-a }
  annotations: { capacity.topolvm.io/ssd: '107374182400' }
status:
  allocatable: { cpu: 16, memory: 64Gi, pods: 110 }
---
apiVersion: custom.metrics.k8s.io/v1beta2
kind: MetricValue
describedObject: { kind: Node, name: node-a }
metric: { name: temperature }
value: 55
---
apiVersion: v1
kind: Node
metadata:
  name: node-b
  labels: { kubernetes.io/hostname: node-b }
  annotations: { capacity.topolvm.io/ssd: '42949672960' }
status:
  allocatable: { cpu: 16, memory: 64Gi, pods: 110 }
---
apiVersion: custom.metrics.k8s.io/v1beta2
kind: MetricValue
describedObject: { kind: Node, name: node-b }
metric: { name: temperature }
value: 48
---
apiVersion: v1
kind: Node
metadata:
  name: node-c
  labels: { kubernetes.io/hostname: node-c }
  annotations: { capacity.topolvm.io/ssd: '536870912000' }
status:
  allocatable: { cpu: 16, memory: 64Gi, pods: 110 }
---
apiVersion: custom.metrics.k8s.io/v1beta2
kind: MetricValue
describedObject: { kind: Node, name: node-c }
metric: { name: temperature }
value: 91
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: local-ssd
provisioner: topolvm.io
volumeBindingMode: WaitForFirstConsumer
parameters: { topolvm.io/device-class: ssd }
