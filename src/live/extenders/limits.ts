/** Of a request or a reply. 5,000 whole nodes fit, at up to 52 KiB each. */
export const MAX_BODY_BYTES = 256 << 20;

/** How long after its own timestamp, or after it was last read, a metric's value still counts. */
export const METRIC_MAX_AGE_MS = 5 * 60_000;
