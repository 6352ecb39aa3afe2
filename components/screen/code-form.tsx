import type { ReactElement } from 'react';
import { Lobby, lobbyButtonLook } from './lobby';

interface CodeFormProps {
  typed?: string;
  problem?: string;
}

/** A plain form, so that it works on a slow TV before any script has run. */
export function CodeForm({ typed, problem }: CodeFormProps): ReactElement {
  return (
    <Lobby title="Join the table" lead="Type the six letters that your GM gives you.">
      <form action="/screen" className="grid w-[16em] gap-[0.7em]">
        <input
          name="code"
          aria-label="TV code"
          aria-invalid={problem !== undefined}
          aria-describedby={problem && 'code-problem'}
          defaultValue={typed}
          required
          maxLength={12}
          autoFocus
          autoComplete="off"
          autoCapitalize="characters"
          autoCorrect="off"
          spellCheck={false}
          enterKeyHint="go"
          className="bg-panel aria-invalid:border-red w-full rounded-[0.2em] border py-[0.2em] text-center indent-[0.2em] text-[2em] font-semibold tracking-[0.2em] uppercase"
        />
        <button className={lobbyButtonLook}>Open the screen</button>
      </form>
      {problem && (
        <p id="code-problem" role="alert" className="text-red mt-[0.4em] text-[0.9em] text-balance">
          {problem}
        </p>
      )}
    </Lobby>
  );
}
