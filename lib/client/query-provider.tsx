'use client';

import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { useState, type ReactElement, type ReactNode } from 'react';
import { ApiError } from './api';

function isWorthRetrying(failures: number, error: Error): boolean {
  const isRefusal = error instanceof ApiError && error.status >= 400 && error.status < 500;
  return !isRefusal && failures < 2;
}

function makeClient(): QueryClient {
  // The server is often on this very laptop, so a browser that says it is offline can still ask.
  const networkMode = 'always';
  return new QueryClient({
    defaultOptions: {
      queries: { networkMode, retry: isWorthRetrying },
      mutations: { networkMode },
    },
  });
}

export function QueryProvider({ children }: { children: ReactNode }): ReactElement {
  const [client] = useState(makeClient);
  return <QueryClientProvider client={client}>{children}</QueryClientProvider>;
}
