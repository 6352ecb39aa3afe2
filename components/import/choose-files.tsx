import { Files, FolderOpen } from 'lucide-react';
import { useRef, type ChangeEvent, type ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { filesChosen } from '@/lib/client/import/chosen-files';
import type { Material } from '@/lib/client/import/messages';

/** Every browser knows it, though React's types do not. */
const TAKES_A_FOLDER = { webkitdirectory: '' };

interface ChooseFilesProps {
  tone: 'go' | 'plain';
  onChoose: (material: Material) => void;
}

export function ChooseFiles({ tone, onChoose }: ChooseFilesProps): ReactElement {
  const files = useRef<HTMLInputElement>(null);
  const folder = useRef<HTMLInputElement>(null);

  function choose({ target }: ChangeEvent<HTMLInputElement>): void {
    onChoose(filesChosen(target.files ?? []));
    // Or choosing the same file again would be no change.
    target.value = '';
  }

  return (
    <>
      <Button tone={tone} icon={Files} onClick={() => files.current?.click()}>
        Choose files
      </Button>
      <Button icon={FolderOpen} onClick={() => folder.current?.click()}>
        Choose a folder
      </Button>
      <input
        ref={files}
        hidden
        multiple
        type="file"
        aria-label="Files to import"
        onChange={choose}
      />
      <input
        ref={folder}
        hidden
        type="file"
        aria-label="Folder to import"
        onChange={choose}
        {...TAKES_A_FOLDER}
      />
    </>
  );
}
