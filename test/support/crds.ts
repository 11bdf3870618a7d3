/** A CustomResourceDefinition that takes any fields. */
export function minimalCrd(
  apiVersion: string,
  kind: string,
  { scope = 'Namespaced', plural = `${kind.toLowerCase()}s`, subresources = {} } = {},
) {
  const [group, version] = apiVersion.split('/');
  const schema = { openAPIV3Schema: { type: 'object', 'x-kubernetes-preserve-unknown-fields': true } };
  return {
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: `${plural}.${group}` },
    spec: {
      group,
      scope,
      names: { kind, plural },
      versions: [{ name: version, served: true, storage: true, schema, subresources }],
    },
  };
}
