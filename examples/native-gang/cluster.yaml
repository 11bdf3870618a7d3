# A gang of two, and a node with room for one.
apiVersion: v1
kind: Node
metadata: { name: node-1 }
status: { allocatable: { cpu: '4', memory: 8Gi, pods: '110' } }
---
apiVersion: scheduling.k8s.io/v1beta1
kind: PodGroup
metadata: { name: train }
spec: { schedulingPolicy: { gang: { minCount: 2 } } }
---
apiVersion: v1
kind: Pod
metadata: { name: train-0 }
spec:
  schedulingGroup: { podGroupName: train }
  containers: [{ name: worker, image: trainer, resources: { requests: { cpu: '3' } } }]
---
apiVersion: v1
kind: Pod
metadata: { name: train-1 }
spec:
  schedulingGroup: { podGroupName: train }
  containers: [{ name: worker, image: trainer, resources: { requests: { cpu: '3' } } }]
