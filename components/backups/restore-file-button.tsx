import { Upload } from 'lucide-react';
import { useRef, useState, type ChangeEvent, type ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { RestoreDialog } from './restore-dialog';

export function RestoreFileButton(): ReactElement {
  const chooser = useRef<HTMLInputElement>(null);
  const [file, setFile] = useState<File>();

  function choose({ target }: ChangeEvent<HTMLInputElement>): void {
    setFile(target.files?.[0]);
    // Or choosing the same file again would be no change.
    target.value = '';
  }

  return (
    <>
      <input ref={chooser} hidden type="file" onChange={choose} />
      <Button icon={Upload} onClick={() => chooser.current?.click()}>
        Restore from a file
      </Button>
      {file && <RestoreDialog from={file} onClose={() => setFile(undefined)} />}
    </>
  );
}
