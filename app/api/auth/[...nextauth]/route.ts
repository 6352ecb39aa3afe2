import NextAuth from 'next-auth';
import { NextRequest } from 'next/server';
import { authOptions } from '@/lib/server/accounts/auth-options';
import { readBytes } from '@/lib/server/http';
import { checkOrigin } from '@/lib/server/http/origin';
import { errorResponse, withoutCaching } from '@/lib/server/http/respond';

const MAX_BYTES = 16 * 1024;

interface Context {
  params: Promise<{ nextauth: string[] }>;
}

async function handle(request: Request, context: Context): Promise<Response> {
  try {
    checkOrigin(request);
    const { url, method, headers } = request;
    // next-auth would read a body of any size.
    const body = method === 'POST' ? await readBytes(request, MAX_BYTES, 'A sign-in') : undefined;
    const bounded = new NextRequest(url, { method, headers, body });
    return withoutCaching(await NextAuth(bounded, context, authOptions(request)));
  } catch (error) {
    return errorResponse(error);
  }
}

export { handle as GET, handle as POST };
