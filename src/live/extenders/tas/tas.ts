import { X509Certificate } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { Registry } from 'prom-client';
import { joinHostPort } from '../../../base/address.ts';
import { connect } from '../../client/client.ts';
import type { Daemon } from '../../daemon.ts';
import type { Logger } from '../../logger.ts';
import { serveExtender } from '../serve.ts';
import { TasController } from './controller.ts';
import type { TasFlags } from './flags.ts';
import { tasRoutes } from './routes.ts';

/** Telemetry Aware Scheduling: its extender, and its labelling of nodes. */
export async function serveTas(daemon: Daemon, flags: TasFlags): Promise<void> {
  const client = await connect({ kubeconfig: flags.kubeConfig, component: 'stowage-tas' });
  daemon.defer(() => client.close());
  const registry = new Registry();
  const controller = new TasController(daemon, client, flags, registry);
  await serveExtender(daemon, {
    address: joinHostPort(flags.bindAddress, flags.port),
    tls: { certFile: flags.cert, keyFile: flags.key, caFile: flags.cacert, verifyClients: true },
    routes: tasRoutes(controller),
    whyNotReady: () => controller.whyNotReady(),
    probeAddress: flags.probeAddress,
    registry,
  });
  warnOfCertificate(new X509Certificate(await readFile(flags.cert)), daemon.logger);
  await controller.run();
}

function warnOfCertificate(certificate: X509Certificate, logger: Logger): void {
  const hint =
    'Run "stowage apply --with tas --tas-server-name \'\'", and serve the pair from "stowage certificate tas".';
  if (certificate.ca) logger.warn({ hint }, "Serving with a CA's own key");
  else if (certificate.checkHost('kubernetes'))
    logger.warn({ hint }, 'Serving with a certificate for a name of the API server');
}
