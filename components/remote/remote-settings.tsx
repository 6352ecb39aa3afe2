import clsx from 'clsx';
import { useState, type KeyboardEvent, type ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { Checkbox } from '@/components/ui/field';
import { usePreference } from '@/lib/client/preference';
import {
  EVERY_JOB,
  jobOf,
  JOBS,
  remotePreference,
  USUAL_BUTTONS,
  withButton,
  type Job,
  type Press,
} from './buttons';
import { useGamepad } from './use-gamepad';

const PAD_NAMES = ['A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'Back', 'Start'];
const KEY_NAMES: Record<string, string> = { '.': 'Full stop', ' ': 'Space' };

/** The dialog needs these for itself. */
const NOT_FOR_A_REMOTE = ['Tab', 'Escape', 'Enter', 'Shift', 'Control', 'Alt', 'Meta'];

function keyName(key: string | null): string {
  return key === null ? 'None' : (KEY_NAMES[key] ?? key.replace(/(?<=[a-z])(?=[A-Z])/, ' '));
}

function padName(pad: number | null): string {
  return pad === null ? 'None' : (PAD_NAMES[pad] ?? `Button ${pad}`);
}

/** While it is open, a press only lights its row, so that trying a remote changes nothing. */
export function RemoteSettings(): ReactElement {
  const { isOn, buttons } = usePreference(remotePreference);
  const [learning, setLearning] = useState<Job>();
  const [tried, setTried] = useState<Job>();

  function hear(press: Press): void {
    if (learning) {
      remotePreference.change({ isOn: true, buttons: withButton(buttons, learning, press) });
    }
    setTried(learning ?? jobOf(buttons, press));
    setLearning(undefined);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { key } = event;
    if (NOT_FOR_A_REMOTE.includes(key) || !(learning || jobOf(buttons, { key }))) return;
    event.preventDefault();
    hear({ key });
  }

  useGamepad((pad) => hear({ pad }));

  return (
    <div data-holds-remote onKeyDown={onKeyDown} className="grid gap-3">
      <Checkbox
        checked={isOn}
        onChange={({ target }) => remotePreference.change({ isOn: target.checked })}
      >
        Run the turns from a presenter remote or a gamepad
      </Checkbox>
      <table className="w-full text-left [&_tr>*]:border-b [&_tr>*]:px-2 [&_tr>*]:py-1.5">
        <thead className="label">
          <tr>
            <th>To</th>
            <th>Presenter</th>
            <th>Gamepad</th>
            <td />
          </tr>
        </thead>
        <tbody>
          {EVERY_JOB.map((job) => (
            <tr key={job} className={clsx(tried === job && 'bg-amber/10')}>
              <th scope="row" className="font-medium">
                {JOBS[job]}
              </th>
              <td>{keyName(buttons[job].key)}</td>
              <td>{padName(buttons[job].pad)}</td>
              <td className="w-44 text-right">
                <Button
                  tone={learning === job ? 'go' : 'plain'}
                  onClick={() => setLearning(learning === job ? undefined : job)}
                >
                  {learning === job ? 'Press its button…' : 'Change'}
                </Button>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <div className="flex items-start gap-3">
        <p role="status" className="text-soft grow">
          {tried
            ? `That button is “${JOBS[tried]}”. It works once Help is closed.`
            : 'It works on every page, while this window is in front. Turns pass only in a fight, with no dialog open. Its keys lose their other uses, except for typing in a field.'}
        </p>
        <Button tone="quiet" onClick={() => remotePreference.change({ buttons: USUAL_BUTTONS })}>
          Use the usual buttons
        </Button>
      </div>
    </div>
  );
}
