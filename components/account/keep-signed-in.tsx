'use client';

import { useEffect } from 'react';
import { renewLogin } from '@/lib/client/login';

export function KeepSignedIn(): null {
  useEffect(renewLogin, []);
  return null;
}
