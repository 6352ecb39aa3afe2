import { createHash, randomBytes } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import helmet from 'helmet';
import { APPLY_SAVED_THEME } from '@/lib/formats/saved-theme';
import { beforeHeaders } from './before-headers';

const POLICY_HEADER = 'content-security-policy';

const THEME_SCRIPT = `'sha256-${createHash('sha256').update(APPLY_SAVED_THEME).digest('base64')}'`;

const OTHER_DIRECTIVES = [
  "default-src 'self'",
  // React writes style attributes, and the editor and dialogs add style elements.
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' blob: data:",
  "object-src 'none'",
  "frame-src 'none'",
  "frame-ancestors 'none'",
  "base-uri 'none'",
  "form-action 'self'",
].join('; ');

function helmetFor(isHttps: boolean): ReturnType<typeof helmet> {
  return helmet({
    contentSecurityPolicy: false,
    // With no-referrer, a browser would send "Origin: null" with a form from our own page.
    referrerPolicy: { policy: 'same-origin' },
    xFrameOptions: { action: 'deny' },
    // The club's other subdomains are not ours to decide for.
    strictTransportSecurity: isHttps && { includeSubDomains: false },
    // Over plain http a browser ignores these two, and says so in its console.
    crossOriginOpenerPolicy: isHttps,
    originAgentCluster: isHttps,
  });
}

const HELMETS = { http: helmetFor(false), https: helmetFor(true) };

function newPolicy(isDevelopment: boolean): string {
  const scripts = ["'self'", `'nonce-${randomBytes(16).toString('base64')}'`, THEME_SCRIPT];
  // React rebuilds the server's stack traces with eval.
  if (isDevelopment) scripts.push("'unsafe-eval'");
  return `script-src ${scripts.join(' ')}; ${OTHER_DIRECTIVES}`;
}

/** To be called after `settleForwarded`, which says whether the browser used https. */
export function setSecurityHeaders(
  request: IncomingMessage,
  response: ServerResponse,
  isDevelopment: boolean,
): void {
  const protocol = request.headers['x-forwarded-proto'] === 'https' ? 'https' : 'http';
  HELMETS[protocol](request, response, () => undefined);
  response.setHeader('Permissions-Policy', 'camera=(), microphone=(), geolocation=()');

  // Next takes its scripts' nonce from the request's header, so whatever was sent there must go.
  const policy = newPolicy(isDevelopment);
  request.headers[POLICY_HEADER] = policy;
  // An image's route has a stricter policy, which Next would drop if ours were there first.
  beforeHeaders(response, () => {
    if (!response.hasHeader(POLICY_HEADER)) response.setHeader(POLICY_HEADER, policy);
  });
}
