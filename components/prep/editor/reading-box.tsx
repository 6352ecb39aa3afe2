'use client';

import clsx from 'clsx';
import { useEffect, useRef, type ReactElement } from 'react';
import { inlineOf } from '@/lib/prep/document/read-block';
import { plainText, type Box } from '@/lib/prep/markdown';
import { InlineText } from '../page/inline-text';
import { Spoken } from '../page/spoken';
import {
  Asides,
  BOX_NUMBER,
  CUE_ROW,
  CueArrow,
  CuedCheck,
  LayerSwitch,
} from '../read-aloud/box-parts';
import { ShowButton } from '../read-aloud/show-button';
import { useShowing } from '../read-aloud/use-showing';
import { ReadingPassage } from './reading-block';
import styles from './text.module.css';

interface ReadingBoxProps {
  pageId: string;
  box: Box;
  number: number;
  /** It has no line for a title, and its button stands beside the heading above. */
  isLifted?: boolean;
  hotkey?: string;
}

/** A read-aloud in a long text, with its switches, its rolls and the way to the players. */
export function ReadingBox({
  pageId,
  box,
  number,
  isLifted,
  hotkey,
}: ReadingBoxProps): ReactElement {
  const showing = useShowing(pageId, box);
  const name = [`read-aloud ${number}`, plainText(box.title)].filter(Boolean).join(': ');
  return (
    <div role="group" aria-label={name} data-part="box" data-lifted={isLifted || undefined}>
      {!isLifted && (
        <>
          <span aria-hidden className={clsx(BOX_NUMBER, 'absolute top-1 left-0')}>
            {number}
          </span>
          <div data-part="title" className={clsx(!box.title && 'text-faint font-normal!')}>
            {box.title ? <InlineText nodes={inlineOf(box.title)} /> : 'Read aloud'}
          </div>
        </>
      )}
      <ShowButton
        showing={showing}
        hotkey={hotkey}
        className={clsx('absolute right-0', isLifted ? '-top-8' : 'top-0')}
      />
      <div data-part="spoken" className={clsx('spoken-box', showing.isOnScreen && 'border-teal!')}>
        {box.spoken ? (
          <Spoken>
            <ReadingPassage markdown={box.spoken} />
          </Spoken>
        ) : (
          <p />
        )}
        {box.layers.map(({ condition, spoken }, index) => {
          const isOn = showing.layers.includes(condition);
          return (
            <div key={index} data-part="layer" className={clsx(!isOn && 'text-faint')}>
              <LayerSwitch
                condition={condition}
                isOn={isOn}
                onSwitch={(wanted) => showing.switchLayer(condition, wanted)}
              />
              <Spoken>
                <ReadingPassage markdown={spoken} />
              </Spoken>
            </div>
          );
        })}
      </div>
      {box.cues.map(({ checkId, words }, index) => (
        <div key={index} className={CUE_ROW}>
          <CueArrow />
          <div className="min-w-0 grow">
            <div className="text-soft italic first-letter:uppercase">
              <InlineText nodes={inlineOf(words)} />
            </div>
            <div data-own-look>{checkId && <CuedCheck id={checkId} />}</div>
          </div>
        </div>
      ))}
      <Asides asides={box.asides} />
    </div>
  );
}

/** One that stands away from its own page. */
export function LoneBox({
  isSought,
  ...props
}: ReadingBoxProps & { isSought: boolean }): ReactElement {
  const frame = useRef<HTMLDivElement>(null);
  useEffect(
    () => void (isSought && frame.current?.scrollIntoView({ block: 'nearest' })),
    [isSought],
  );
  return (
    <div ref={frame} className={styles.text}>
      <ReadingBox {...props} />
    </div>
  );
}
