# Empty the nodes that are under a quarter full, so that the autoscaler can remove them.
apiVersion: descheduler/v1alpha2
kind: DeschedulerPolicy
profiles:
  - name: consolidate
    pluginConfig:
      - name: DefaultEvictor
        args:
          nodeFit: true
      - name: HighNodeUtilization
        args:
          thresholds:
            cpu: 25
            memory: 25
    plugins:
      balance:
        enabled:
          - HighNodeUtilization
