import '@fontsource-variable/fraunces';
import '@fontsource-variable/inter';
import '@fontsource-variable/literata';
import './globals.css';
import type { Metadata } from 'next';
import type { ReactElement, ReactNode } from 'react';

export const metadata: Metadata = {
  title: { default: 'Tablewright', template: '%s · Tablewright' },
  // A player link and an invitation carry their token in the address.
  referrer: 'same-origin',
};

// A page that was rendered at build time could not carry its response's nonce.
export const dynamic = 'force-dynamic';

export default function RootLayout({ children }: { children: ReactNode }): ReactElement {
  return (
    <html lang="en" suppressHydrationWarning>
      <body>{children}</body>
    </html>
  );
}
