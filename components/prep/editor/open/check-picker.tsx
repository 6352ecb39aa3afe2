import { useState, type ReactElement } from 'react';
import { Select } from '@/components/ui/field';
import { useRecordsWith, useSessionPrep } from '@/lib/client/prep';
import { isCheck, placedChecks } from '@/lib/prep/session-edits';
import { namesIn } from '@/lib/prep/session-prep';
import { useCheckNoun } from '../../checks/new-check';
import { useAtHand } from '../../page/at-hand';
import { useSessionInView } from '../../page/page-context';
import { NewRecord } from './new-record';

/** No id can be this. */
const NEW = '+';

interface CheckPickerProps {
  id: string | null;
  onPick(id: string | null): void;
}

/** Chooses a cue's check from those at hand and the night's, or makes one. */
export function CheckPicker({ id, onPick }: CheckPickerProps): ReactElement {
  const noun = useCheckNoun();
  const prep = useSessionPrep(useSessionInView()?.id);
  const [isMaking, setMaking] = useState(false);
  const tonight = prep ? placedChecks(prep).map((check) => check.id) : [];
  const atHand = useAtHand().filter(isCheck);
  const ids = [...new Set([...atHand.map((check) => check.id), ...tonight, ...(id ? [id] : [])])];
  const nameOf = namesIn(useRecordsWith(ids));
  return (
    <>
      <Select
        aria-label={`The cue’s ${noun}`}
        value={id ?? ''}
        onChange={({ target: { value } }) =>
          value === NEW ? setMaking(true) : onPick(value || null)
        }
        className="h-6 min-h-6! w-auto! max-w-full py-0! text-[13px]"
      >
        <option value="">Choose a {noun}</option>
        {ids.map((one) => (
          <option key={one} value={one}>
            {nameOf(one)}
          </option>
        ))}
        <option value={NEW}>New {noun}…</option>
      </Select>
      {isMaking && <NewRecord kind="check" onMade={onPick} onClose={() => setMaking(false)} />}
    </>
  );
}
