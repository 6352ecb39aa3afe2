import Link from 'next/link';
import type { ReactElement } from 'react';

export function Trouble({ problem }: { problem: string }): ReactElement {
  return (
    <p role="alert" className="bg-red/12 text-red px-7 py-2">
      {problem}{' '}
      <Link href="/" className="underline">
        Back to the start
      </Link>
    </p>
  );
}
