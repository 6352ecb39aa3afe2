import { Upload } from 'lucide-react';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { CampaignUpload } from './campaign-upload';

/** Takes a file that is dropped anywhere on the page, which the browser would otherwise open. */
function useDroppedFile(onFile: ((file: File) => void) | undefined): void {
  useEffect(() => {
    function take(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      const [file] = event.dataTransfer.files;
      if (event.type === 'drop' && file) onFile?.(file);
    }
    const listening = new AbortController();
    window.addEventListener('dragover', take, listening);
    window.addEventListener('drop', take, listening);
    return () => listening.abort();
  }, [onFile]);
}

export function ImportCampaignButton(): ReactElement {
  const chooser = useRef<HTMLInputElement>(null);
  const [file, setFile] = useState<File>();
  useDroppedFile(file ? undefined : setFile);

  return (
    <>
      <Button icon={Upload} onClick={() => chooser.current?.click()}>
        Import a campaign
      </Button>
      <input
        ref={chooser}
        hidden
        type="file"
        accept=".zip,application/zip"
        onChange={({ target }) => {
          setFile(target.files?.[0]);
          // The same file may be mended and chosen again.
          target.value = '';
        }}
      />
      {file && (
        <Dialog
          title="Import a campaign"
          description={<span className="wrap-anywhere">{file.name}</span>}
          onClose={() => setFile(undefined)}
        >
          <CampaignUpload file={file} />
        </Dialog>
      )}
    </>
  );
}
