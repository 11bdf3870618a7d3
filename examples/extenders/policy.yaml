apiVersion: telemetry.intel.com/v1alpha1
kind: TASPolicy
metadata:
  name: stay-cool
  namespace: default
spec:
  strategies:
    dontschedule:
      rules:
        - { metricname: temperature, operator: GreaterThan, target: 75 }
    scheduleonmetric:
      rules:
        - { metricname: temperature, operator: LessThan }
    deschedule:
      rules:
        - { metricname: temperature, operator: GreaterThan, target: 85 }
