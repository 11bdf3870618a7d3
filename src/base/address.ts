import { isIPv6 } from 'node:net';

/** As Go's function of this name: an IPv6 address goes in brackets. */
export function joinHostPort(host: string, port: number | string): string {
  return `${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

/** A URL's host name or address. Unlike `url.hostname`, an IPv6 address has no brackets. */
export function hostOf(url: URL): string {
  return url.hostname.replace(/^\[|\]$/g, '');
}
