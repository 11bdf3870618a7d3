# The TASPolicy kind, for a cluster that never had Intel's TAS. It accepts the same policies as Intel's definition.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: taspolicies.telemetry.intel.com
spec:
  group: telemetry.intel.com
  scope: Namespaced
  names: { kind: TASPolicy, plural: taspolicies, singular: taspolicy }
  versions:
    - name: v1alpha1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: object
              required: [strategies]
              properties:
                strategies:
                  description: Any of dontschedule, scheduleonmetric, deschedule and labeling.
                  type: object
                  additionalProperties:
                    type: object
                    required: [rules]
                    properties:
                      policyName: { type: string }
                      logicalOperator: { type: string, enum: [anyOf, allOf] }
                      rules:
                        type: array
                        items:
                          type: object
                          required: [metricname, operator]
                          properties:
                            metricname: { type: string, pattern: '^[a-zA-Z0-9_-]+$' }
                            operator: { type: string, enum: [LessThan, GreaterThan, Equals] }
                            target: { type: integer, format: int64 }
                            labels: { type: array, items: { type: string } }
