import type { NodeViewRenderer } from '@tiptap/core';
import { NodeViewWrapper, ReactNodeViewRenderer, type ReactNodeViewProps } from '@tiptap/react';
import type { ReactElement } from 'react';
import { useAnyRecord } from '@/lib/client/prep';
import { useTitle } from '../../links/use-title';
import { Passage } from '../../page/prose';
import { useHost } from '../text-host';
import { BoxView, CueView, LayerView } from './box-views';

function LinkView({ node }: ReactNodeViewProps): ReactElement {
  const record = useAnyRecord(node.attrs.target);
  const title = useTitle(record);
  const missing = record === null ? 'something deleted' : '…';
  return (
    <NodeViewWrapper as="span" className={record ? 'named' : 'text-soft italic'}>
      {node.attrs.shown ?? (record ? title : missing)}
    </NodeViewWrapper>
  );
}

function RemoteImageView({ node }: ReactNodeViewProps): ReactElement {
  return (
    <NodeViewWrapper as="span" className="text-soft italic">
      {node.attrs.alt || 'image'}
    </NodeViewWrapper>
  );
}

function PlacedView({ node }: ReactNodeViewProps): ReactElement {
  const { Placed } = useHost();
  const isGone = useAnyRecord(node.attrs.id) === null;
  return (
    <NodeViewWrapper data-own-look>
      {isGone ? (
        <p className="text-faint text-sm italic">Something deleted stood here.</p>
      ) : (
        <Placed id={node.attrs.id} />
      )}
    </NodeViewWrapper>
  );
}

function SlotView({ node }: ReactNodeViewProps): ReactElement {
  const { Slot } = useHost();
  return (
    <NodeViewWrapper data-own-look>
      {Slot && <Slot name={node.attrs.name} note={node.attrs.note} />}
    </NodeViewWrapper>
  );
}

function KeptView({ node }: ReactNodeViewProps): ReactElement {
  return (
    <NodeViewWrapper data-own-look title="Kept as it was written" className="text-soft">
      <Passage markdown={node.attrs.source} />
    </NodeViewWrapper>
  );
}

/** A record's own buttons and fields keep their keys and clicks. A click elsewhere selects it. */
const WITH_CONTROLS = {
  stopEvent: ({ event: { target } }: { event: Event }): boolean =>
    target instanceof Element &&
    target.closest('[data-own-look] :is(a, button, input, select, textarea, label, [tabindex])') !==
      null,
};

/** The spoken words need no React, only the class that reading gives them. */
const spokenView: NodeViewRenderer = () => {
  const dom = Object.assign(document.createElement('div'), { className: 'spoken-box' });
  dom.dataset.part = 'spoken';
  return { dom, contentDOM: dom };
};

export const NODE_VIEWS: Record<string, NodeViewRenderer> = {
  recordLink: ReactNodeViewRenderer(LinkView),
  remoteImage: ReactNodeViewRenderer(RemoteImageView),
  placed: ReactNodeViewRenderer(PlacedView, WITH_CONTROLS),
  slotHeading: ReactNodeViewRenderer(SlotView, WITH_CONTROLS),
  kept: ReactNodeViewRenderer(KeptView),
  readAloud: ReactNodeViewRenderer(BoxView, WITH_CONTROLS),
  boxBody: spokenView,
  layer: ReactNodeViewRenderer(LayerView, WITH_CONTROLS),
  cue: ReactNodeViewRenderer(CueView, WITH_CONTROLS),
};
