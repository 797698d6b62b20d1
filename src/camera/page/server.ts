import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse, STATUS_CODES } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Duplex } from 'node:stream';
import { type WebSocket, WebSocketServer } from 'ws';
import { MAX_FRAME_BYTES } from '../../common/cameraFeed';

export interface ServedFile {
  readonly type: string;
  readonly body: string | Uint8Array;
}

const LOOPBACK = '127.0.0.1';
/** How long a page has to answer that its link is closed. */
const GOODBYE_MS = 1000;

const HEADERS = {
  'Content-Security-Policy':
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; " +
    "worker-src blob:; img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  'Cache-Control': 'no-store',
  'Referrer-Policy': 'no-referrer',
  'X-Content-Type-Options': 'nosniff',
};

/** Behind an editor's proxy the page's origin is the proxy's, which no fixed name would match. */
function isSameOrigin({ headers }: IncomingMessage): boolean {
  if (headers.origin === undefined || !URL.canParse(headers.origin)) return false;
  const { host } = new URL(headers.origin);
  const forwarded = String(headers['x-forwarded-host'] ?? '')
    .split(',')[0]
    ?.trim();
  return host !== '' && (host === headers.host || host === forwarded);
}

/** Serves the camera page on the loopback address, under a secret path, to one link at a time. */
export class PageServer {
  private readonly token = randomBytes(24).toString('hex');
  private readonly http = createServer((request, response) => this.serve(request, response));
  private readonly links = new WebSocketServer({ noServer: true, maxPayload: MAX_FRAME_BYTES });

  /** `files` are by their name under the secret path; the page itself has the empty name. */
  constructor(
    private readonly files: ReadonlyMap<string, ServedFile>,
    private readonly onLink: (socket: WebSocket) => void,
  ) {
    this.http.on('upgrade', (request, socket, head) => this.upgrade(request, socket, head));
  }

  get port(): number {
    return (this.http.address() as AddressInfo).port;
  }

  get url(): string {
    return `http://${LOOPBACK}:${this.port}/${this.token}/`;
  }

  /** Takes any free port if the preferred one is not. */
  async listen(preferredPort: number): Promise<void> {
    const listenOn = async (port: number): Promise<void> => {
      await once(this.http.listen(port, LOOPBACK), 'listening');
    };
    await listenOn(preferredPort).catch(() => listenOn(0));
  }

  /** Resolves once the page has answered. A host that quits sooner leaves it with a broken link. */
  async close(): Promise<void> {
    this.http.close();
    this.http.closeAllConnections();
    await Promise.allSettled(
      [...this.links.clients].map((link) => {
        link.close();
        return once(link, 'close', { signal: AbortSignal.timeout(GOODBYE_MS) });
      }),
    );
  }

  /** Undefined without the token. */
  private nameIn({ url = '' }: IncomingMessage): string | undefined {
    const [, token = '', name] = /^\/(\w+)\/([^?]*)/.exec(url) ?? [];
    const isOurs =
      token.length === this.token.length &&
      timingSafeEqual(Buffer.from(token), Buffer.from(this.token));
    return isOurs ? name : undefined;
  }

  private serve(request: IncomingMessage, response: ServerResponse): void {
    const name = this.nameIn(request);
    const file = name === undefined ? undefined : this.files.get(name);
    if (file) {
      response.writeHead(200, { ...HEADERS, 'Content-Type': `${file.type}; charset=utf-8` });
    } else {
      response.writeHead(name === undefined ? 403 : 404, HEADERS);
    }
    response.end(file?.body);
  }

  private upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    const refuse = (status: number): void => {
      socket.on('error', () => socket.destroy());
      socket.end(`HTTP/1.1 ${status} ${STATUS_CODES[status] ?? ''}\r\n\r\n`, () =>
        socket.destroy(),
      );
    };
    if (this.nameIn(request) !== 'link' || !isSameOrigin(request)) refuse(403);
    else if (this.links.clients.size > 0) refuse(409);
    else this.links.handleUpgrade(request, socket, head, this.onLink);
  }
}
