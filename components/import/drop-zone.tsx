import { FileInput } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { inputLook } from '@/components/ui/field';
import type { Material } from '@/lib/client/import/messages';
import { ChooseFiles } from './choose-files';

export interface DropZoneProps {
  text: string;
  onType: (text: string) => void;
  onChoose: (material: Material) => void;
}

export function DropZone({ text, onType, onChoose }: DropZoneProps): ReactElement {
  return (
    <div className="grid grid-cols-1 gap-3 @2xl:grid-cols-[3fr_2fr]">
      <div className="border-faint/60 grid content-center justify-items-center gap-1.5 rounded-[10px] border border-dashed p-5 text-center">
        <FileInput aria-hidden size={26} strokeWidth={1.5} className="text-amber" />
        <h2 className="font-title text-lg font-semibold">Drop files, a folder or a zip here</h2>
        <p className="text-soft">
          You see what was read first. Nothing is written until you accept.
        </p>
        <div className="mt-2 flex flex-wrap justify-center gap-2">
          <ChooseFiles tone="go" onChoose={onChoose} />
        </div>
      </div>
      <div className="grid grid-cols-1 grid-rows-[1fr_auto] gap-2">
        <textarea
          aria-label="Text to import"
          placeholder="Or paste a stat block, a table, spreadsheet rows or an adventure"
          className={`${inputLook} min-h-28 resize-none py-2`}
          value={text}
          onChange={({ target }) => onType(target.value)}
        />
        <Button
          className="justify-self-end"
          disabled={text.trim() === ''}
          onClick={() => onChoose(text)}
        >
          Read the text
        </Button>
      </div>
    </div>
  );
}
