import { useEffect, useState, type ReactElement } from 'react';

const RETRY_MS = 1500;

interface PictureProps {
  url: string;
  alt: string;
  className?: string;
}

/** An image that the network dropped is asked for again, since nobody is at the TV to reload it. */
export function Picture({ url, alt, className }: PictureProps): ReactElement {
  const [hasFailed, setFailed] = useState(false);

  useEffect(() => {
    if (!hasFailed) return;
    const timer = setTimeout(() => setFailed(false), RETRY_MS);
    return () => clearTimeout(timer);
  }, [hasFailed]);

  if (hasFailed) return <p className="text-soft m-auto">The image is on its way…</p>;
  return <img src={url} alt={alt} className={className} onError={() => setFailed(true)} />;
}
