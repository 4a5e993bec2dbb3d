import { EventEmitter, once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { listen } from '#cli/local/listen.ts';

type Delivery = { path: string; headers: Record<string, string>; body: string };
type Answer = number | 'drop';

/** A stand-in for the owner's automation. Replace `answer` to make it fail. */
export async function startAutomation() {
  const received: Delivery[] = [];
  const arrivals = new EventEmitter();
  const server = createServer(async (request, response) => {
    // The sender may be killed in mid-request.
    const body = await text(request).catch(() => undefined);
    if (body === undefined) return;
    const delivery = {
      path: request.url ?? '',
      headers: request.headers as Delivery['headers'],
      body,
    };
    received.push(delivery);
    arrivals.emit('delivery');
    const answer = await automation.answer(delivery);
    if (answer === 'drop') request.socket.destroy();
    else
      response.writeHead(answer, { location: '/elsewhere', ...automation.headers }).end('Accepted');
  });
  const automation = {
    url: (await listen(server, 0, '127.0.0.1')).url,
    received,
    headers: {} as Record<string, string>,
    answer: (() => 200) as (delivery: Delivery) => Answer | Promise<Answer>,
    async receiving(count: number) {
      while (received.length < count) await once(arrivals, 'delivery');
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
  return automation;
}
