import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';

/** A loopback relay to a server of the test's own, which can lose traffic as a failed load balancer does. */
export async function startTcpProxy(url: string) {
  const sockets = new Set<Socket>();
  let silent = false;
  let connections = 0;
  const track = (socket: Socket) => {
    sockets.add(socket);
    return socket.on('error', () => {}).on('close', () => sockets.delete(socket));
  };
  const server = createServer((client) => {
    connections++;
    track(client);
    if (silent) return;
    const upstream = track(connect(Number(new URL(url).port), '127.0.0.1'));
    client.pipe(upstream).pipe(client);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `https://127.0.0.1:${(server.address() as AddressInfo).port}`,
    connections: () => connections,
    /** Open connections go quiet for good, without closing. So do new ones, until `mend`. */
    silence() {
      silent = true;
      for (const socket of sockets) socket.unpipe();
    },
    mend() {
      silent = false;
    },
    close: () => {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
