import { Registry } from 'prom-client';
import { joinHostPort } from '../../../base/address.ts';
import { connect } from '../../client/client.ts';
import type { Daemon } from '../../daemon.ts';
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
  if (flags.cert === flags.cacert)
    daemon.logger.warn(
      'Serving with the CA\'s own key: "stowage certificate tas" issues a pair that is safe to deploy',
    );
  await controller.run();
}
