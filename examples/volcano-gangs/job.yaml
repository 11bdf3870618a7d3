apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata: { name: finetune, namespace: ml }
spec:
  queue: vision
  tasks:
    - name: worker
      replicas: 2
      template:
        spec:
          containers:
            - name: train
              image: registry.example/train:1
              resources:
                limits: { cpu: '4', memory: 16Gi, nvidia.com/gpu: '1' }
