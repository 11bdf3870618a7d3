import { joinHostPort } from '../../base/address.ts';
import { InputError } from '../../base/errors.ts';
import { commandLineOf, flagNamed } from '../command-line.ts';
import { componentOf, SECURE_PORTS, type Container, type StaticPod } from '../static-pod.ts';

/** The URLs that must all answer for a pod to count as healthy: those of its probes. */
export function healthUrls(staticPod: StaticPod): URL[] {
  const { container, pod } = staticPod;
  const component = componentOf(staticPod);
  const line = commandLineOf(staticPod, component);
  const bound = flagNamed(line, 'bind-address')?.value ?? '0.0.0.0';
  const ownAddress = { '0.0.0.0': '127.0.0.1', '::': '::1' }[bound] ?? bound;
  const securePort = Number(flagNamed(line, 'secure-port')?.value ?? SECURE_PORTS.get(component));

  const probes = httpProbes(container);
  const wanted = probes.length > 0 ? probes : [{ scheme: 'HTTPS', host: '', port: securePort, path: '/healthz' }];
  const urls = wanted.map(({ scheme, host, port, path }) => {
    const address = host || (pod.spec.hostNetwork ? ownAddress : '');
    const number = portNumber(container, port);
    const origin = `${scheme ?? 'HTTP'}://${joinHostPort(address, number ?? 0)}`;
    if (number && URL.canParse(origin)) return `${origin}/${(path ?? '').replace(/^\//, '')}`;
    throw new InputError(`${staticPod.document.source.file} does not say where ${container.name} reports its health`, {
      hint: 'Give it an httpGet probe with a host and a port, or skip the health gate with --no-wait.',
    });
  });
  return [...new Set(urls)].map((url) => new URL(url));
}

type HttpProbe = NonNullable<NonNullable<Container['startupProbe']>['httpGet']>;

export function httpProbes({ startupProbe, livenessProbe, readinessProbe }: Container): HttpProbe[] {
  return [startupProbe, livenessProbe, readinessProbe].flatMap((probe) => probe?.httpGet ?? []);
}

function portNumber({ ports }: Container, port: number | string): number | undefined {
  return typeof port === 'number' ? port : ports?.find(({ name }) => name === port)?.containerPort;
}
