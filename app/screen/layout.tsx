import type { Metadata, Viewport } from 'next';
import type { ReactNode } from 'react';

export const metadata: Metadata = {
  title: 'Player screen',
  robots: { index: false, follow: false },
};

export const viewport: Viewport = { themeColor: '#0c0a08' };

export default function ScreenLayout({ children }: { children: ReactNode }): ReactNode {
  return children;
}
