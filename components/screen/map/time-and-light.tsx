import { Flame, Footprints, Hourglass, Moon } from 'lucide-react';
import type { ReactElement } from 'react';
import type { PublicDelve, PublicLight } from '@/lib/screen/public-view';
import styles from './time-and-light.module.css';

const LAST_MINUTES = 10;
/** More than this are set smaller, so that they leave the map its room. */
const MOST_AT_FULL_SIZE = 2;

/** "3 h 20 min". */
function timeLeft(minutes: number): string {
  const [hours, rest] = [Math.floor(minutes / 60), minutes % 60];
  return [hours > 0 && `${hours} h`, rest > 0 && `${rest} min`].filter(Boolean).join(' ');
}

function Light({ name, minutes, minutesLeft }: PublicLight): ReactElement {
  const share = Math.min(minutesLeft / minutes, 1);
  return (
    <li className={styles.light} data-failing={minutesLeft <= LAST_MINUTES || undefined}>
      <Flame aria-hidden className={styles.flame} style={{ scale: 0.7 + 0.3 * share }} />
      <span className={styles.name}>{name}</span>
      <b className={styles.left}>{timeLeft(minutesLeft)}</b>
      <span
        role="meter"
        aria-label={name}
        aria-valuemin={0}
        aria-valuemax={Math.max(minutes, minutesLeft)}
        aria-valuenow={minutesLeft}
        aria-valuetext={`${minutesLeft} minutes left`}
        className={styles.wick}
      >
        <span style={{ width: `${share * 100}%` }} />
      </span>
    </li>
  );
}

export function TimeAndLight({ day, time, lights, isDark, isFleeing }: PublicDelve): ReactElement {
  return (
    <section aria-label="Time and light" aria-live="polite" className={styles.bar}>
      <p aria-atomic className={styles.clock}>
        <Hourglass aria-hidden />
        <span>Day {day},</span> <b>{time}</b>
      </p>
      {isFleeing && (
        <p className={styles.flight}>
          <Footprints aria-hidden />
          In flight: nobody is mapping
        </p>
      )}
      {isDark && (
        <p className={styles.dark}>
          <Moon aria-hidden />
          In the dark
        </p>
      )}
      {lights.length > 0 && (
        <ul className={styles.lights} data-many={lights.length > MOST_AT_FULL_SIZE || undefined}>
          {lights.map((light, place) => (
            <Light key={`${place} ${light.name}`} {...light} />
          ))}
        </ul>
      )}
    </section>
  );
}
