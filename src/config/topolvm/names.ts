/** TopoLVM's names under one of its two domains. */
export interface TopolvmNames {
  provisioner: string;
  /** Makes kube-scheduler call the extender for a pod. */
  resource: string;
  /** With a device class: the annotation of the bytes free on a node, or wanted by a pod. */
  capacityPrefix: string;
  deviceClassParameter: string;
}

function namesIn(domain: string): TopolvmNames {
  return {
    provisioner: domain,
    resource: `${domain}/capacity`,
    capacityPrefix: `capacity.${domain}/`,
    deviceClassParameter: `${domain}/device-class`,
  };
}

export const CURRENT_NAMES = namesIn('topolvm.io');
export const LEGACY_NAMES = namesIn('topolvm.cybozu.com');
