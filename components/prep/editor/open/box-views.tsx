import { NodeViewContent, NodeViewWrapper, type ReactNodeViewProps } from '@tiptap/react';
import clsx from 'clsx';
import { Layers, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { IconButton } from '@/components/ui/button';
import { AddButton } from '../../editing/add-button';
import { Asides, BOX_NUMBER, CUE_ROW, CueArrow } from '../../read-aloud/box-parts';
import { CheckPicker } from './check-picker';
import { addCue, addLayer } from './page-edits';

/** What stands round the text is no part of it. */
const FURNITURE = { contentEditable: false, 'data-own-look': true };

interface DeleteProps extends Pick<ReactNodeViewProps, 'editor' | 'deleteNode'> {
  what: string;
}

function Delete({ what, editor, deleteNode }: DeleteProps): ReactElement {
  function remove(): void {
    editor.view.focus();
    deleteNode();
  }
  return (
    <IconButton icon={Trash2} label={`Delete the ${what}`} onClick={remove} className="h-6!" />
  );
}

export function BoxView(props: ReactNodeViewProps): ReactElement {
  const { editor, node, getPos } = props;
  return (
    <NodeViewWrapper data-part="box">
      <span
        {...FURNITURE}
        aria-hidden
        data-box-number
        className={clsx(BOX_NUMBER, 'absolute top-1 left-0')}
      />
      <NodeViewContent />
      <div {...FURNITURE} className="absolute top-0.5 right-0 flex select-none">
        <AddButton aria-label="Add a layer" onClick={() => addLayer(editor, getPos()!)}>
          Layer
        </AddButton>
        <AddButton aria-label="Add a cue" onClick={() => addCue(editor, getPos()!)}>
          Cue
        </AddButton>
        <Delete {...props} what="read-aloud" />
      </div>
      <div {...FURNITURE}>
        <Asides asides={JSON.parse(node.attrs.asides)} />
      </div>
    </NodeViewWrapper>
  );
}

export function LayerView(props: ReactNodeViewProps): ReactElement {
  return (
    <NodeViewWrapper data-part="layer">
      <NodeViewContent />
      <div {...FURNITURE} className="text-faint absolute top-[13px] left-1.5">
        <Layers aria-hidden size={14} />
      </div>
      <div {...FURNITURE} className="absolute top-2 -right-2 flex">
        <Delete {...props} what="layer" />
      </div>
    </NodeViewWrapper>
  );
}

export function CueView(props: ReactNodeViewProps): ReactElement {
  const { node, updateAttributes } = props;
  return (
    <NodeViewWrapper className={CUE_ROW}>
      <div {...FURNITURE}>
        <CueArrow />
      </div>
      <div className="min-w-0 grow">
        <NodeViewContent className="text-soft italic" />
        <div {...FURNITURE} className="flex items-center gap-1 select-none">
          <CheckPicker id={node.attrs.check} onPick={(check) => updateAttributes({ check })} />
          <Delete {...props} what="cue" />
        </div>
      </div>
    </NodeViewWrapper>
  );
}
