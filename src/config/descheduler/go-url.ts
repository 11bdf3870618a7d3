const SCHEME = /^[a-z][a-z\d+.-]*:/i;
const BAD_ESCAPE = /%(?![\da-f]{2})/i;
const USER_INFO = /^[\w\-.:~!$&'()*+,;=%@]*$/;
const HOST = /^(?:[\w\-.~!$&'()*+,;=:[\]<>"\u0080-\u{10FFFF}]|%25|%[89a-f][\da-f])*$/iu;

/** Why Go's `url.Parse` refuses this text. It takes much that a browser would not, and the other way round. */
export function goUrlFault(text: string): string | undefined {
  const [, address = '', fragment = ''] = /^([^#]*)#?(.*)$/s.exec(text) ?? [];
  if (/(?=\p{ASCII})\p{Cc}/u.test(address)) return 'it holds a control character';
  if (address.startsWith(':')) return 'it has no scheme before the colon';
  if (BAD_ESCAPE.test(fragment)) return 'a % is not followed by two hex digits';

  const hasScheme = SCHEME.test(address);
  const [rest = ''] = address.replace(SCHEME, '').split('?');
  if (hasScheme && !rest.startsWith('/')) return undefined;
  if (!hasScheme && /^[^/]*:/.test(rest)) return 'it has a colon but no scheme';
  if (BAD_ESCAPE.test(rest)) return 'a % is not followed by two hex digits';
  const authority = /^\/\/([^/]*)/.exec(rest)?.[1];
  return authority === undefined ? undefined : authorityFault(authority);
}

function authorityFault(authority: string): string | undefined {
  const at = authority.lastIndexOf('@');
  const host = authority.slice(at + 1);
  if (!USER_INFO.test(authority.slice(0, at + 1)))
    return 'its user name or password holds a character that needs escaping';
  if (host.startsWith('[') && !host.includes(']')) return 'its host lacks a closing ]';
  const port = host.startsWith('[') ? host.slice(host.lastIndexOf(']') + 1) : (/:[^:]*$/.exec(host)?.[0] ?? '');
  if (!/^(:\d*)?$/.test(port)) return 'its port is not a number';
  return HOST.test(host) ? undefined : 'its host holds a character that no host may have';
}
