/** Of a request or a reply. 5,000 whole nodes fit, at up to 52 KiB each. */
export const MAX_BODY_BYTES = 256 << 20;

/** In one request: ten times the most that Kubernetes supports. */
export const MAX_NODES = 50_000;

/** Of one object's labels, or its annotations. etcd takes a whole object of 1.5 MiB. */
export const MAX_METADATA_BYTES = 2 << 20;

/** Of a request's JSON. A pod or a node has about 15 levels. */
export const MAX_DEPTH = 200;

/** How long after its own timestamp, or after it was last read, a metric's value still counts. */
export const METRIC_MAX_AGE_MS = 5 * 60_000;
