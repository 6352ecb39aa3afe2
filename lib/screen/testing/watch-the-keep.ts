import { atTheKeep } from '@/lib/engine/places/testing/at-the-keep';
import { followCue } from '../follow-cue';
import { watch } from './watch';

export const PICTURE = { kind: 'image', id: 'sheet', name: 'Sheet', width: 2000, height: 2000 };

/** The keep, before a screen that follows cues as the server's does. */
export function watchTheKeep() {
  const keep = atTheKeep();
  const { table } = keep;
  const screen = watch(table, { subject: { kind: 'party' } });
  const { attempt } = table;
  function show(subject) {
    screen.showing.subject = subject;
    screen.refresh();
    return screen.view.scene;
  }
  table.attempt = (...input) => {
    const result = attempt(...input);
    if (result.ok) show(followCue(screen.showing.subject, result.cue));
    return result;
  };
  return {
    ...keep,
    screen,
    show,
    scene: () => show(screen.showing.subject),
    reveal: (...roomIds) => table.do({ type: 'room.reveal', roomIds }),
    usePicture() {
      table.prepare(PICTURE);
      keep.edit('ground', { imageId: PICTURE.id, squaresAcross: 200 });
    },
  };
}
