import { useRouter } from 'next/navigation';
import { useEffect, useRef, useState } from 'react';
import { uploadCampaign, type UploadProgress } from '@/lib/client/campaign-transfer';
import type { CampaignPreview } from './preview-campaign';

export type Progress = UploadProgress | { stage: 'previewing' | 'opening'; done: number };

interface Upload {
  preview?: CampaignPreview;
  progress?: Progress;
  problem?: string;
}

const AT_FIRST: Upload = { progress: { stage: 'previewing', done: 0 } };

function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : 'That file could not be read.';
}

/** Previews the file at once. Leaving the page gives up whatever is under way. */
export function useCampaignUpload(file: File): Upload & { start: () => void; stop: () => void } {
  const router = useRouter();
  const [latest, setLatest] = useState<Upload & { file?: File }>({});
  const sending = useRef<AbortController>(null);
  const upload = latest.file === file ? latest : AT_FIRST;

  function stop(): void {
    sending.current?.abort();
  }

  useEffect(() => {
    const reading = new AbortController();
    function show(next: Upload): void {
      if (!reading.signal.aborted) setLatest({ ...next, file });
    }
    // The reader is large, and most visits to the home page import nothing.
    import('./preview-campaign')
      .then(({ previewCampaign }) =>
        previewCampaign(file, reading.signal, (done) =>
          show({ progress: { stage: 'previewing', done } }),
        ),
      )
      .then(
        (preview) => show({ preview }),
        (error: unknown) => show({ problem: messageOf(error) }),
      );
    return () => {
      reading.abort();
      stop();
    };
  }, [file]);

  async function send(): Promise<void> {
    // A second press must make no twin.
    if (sending.current) return;
    const { signal } = (sending.current = new AbortController());
    const show = (next: Upload): void =>
      setLatest((shown) =>
        shown.file === file ? { ...next, file, preview: shown.preview } : shown,
      );
    try {
      const id = await uploadCampaign(file, signal, (progress) => show({ progress }));
      show({ progress: { stage: 'opening', done: 1 } });
      router.push(`/campaigns/${id}`);
    } catch (error) {
      sending.current = null;
      show(signal.aborted ? {} : { problem: messageOf(error) });
    }
  }

  return { ...upload, start: () => void send(), stop };
}
