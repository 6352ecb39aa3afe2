import clsx from 'clsx';
import { Sparkles, UserPlus } from 'lucide-react';
import type { ReactElement } from 'react';
import { RouteMap } from '@/components/ui/route-map/route-map';
import type { PublicHero, PublicJourney } from '@/lib/screen/public-view';
import { Fitted } from './fitted';
import { JourneyWords } from './journey-words';
import styles from './journey.module.css';
import stage from './stage.module.css';
import { HitPointBar, HitPointCount } from './vitals';

/** Any more would be too narrow to read. The party's own view has room for them. */
const MOST_IN_THE_STRIP = 8;

function HeroStrip({ heroes }: { heroes: readonly PublicHero[] }): ReactElement | null {
  if (heroes.length === 0 || heroes.length > MOST_IN_THE_STRIP) return null;
  return (
    <ul aria-label="The party" className={styles.strip}>
      {heroes.map((hero, index) => (
        <li key={index}>
          <p>
            <b className="truncate">{hero.name}</b>{' '}
            {hero.plight ? (
              <span className="text-red">{hero.plight}</span>
            ) : (
              <HitPointCount {...hero} />
            )}
          </p>
          <HitPointBar {...hero} />
        </li>
      ))}
    </ul>
  );
}

interface TidingsProps {
  gains: readonly string[];
  joined: readonly string[];
}

function Tidings({ gains, joined }: TidingsProps): ReactElement | null {
  if (gains.length + joined.length === 0) return null;
  return (
    <ul aria-label="Gained here" className={styles.tidings}>
      {joined.map((name) => (
        <li key={name} className={clsx(styles.gain, stage.rise)}>
          <UserPlus aria-hidden />
          {name} has joined
        </li>
      ))}
      {gains.map((gain) => (
        <li key={gain} className={clsx(styles.gain, stage.rise)}>
          <Sparkles aria-hidden />
          {gain}
        </li>
      ))}
    </ul>
  );
}

interface JourneySceneProps {
  journey: PublicJourney;
  gains: readonly string[];
  heroes: readonly PublicHero[];
}

export function JourneyScene({ journey, gains, heroes }: JourneySceneProps): ReactElement {
  const { title, places, ways, here, remarks, shownText, verdict, choices, joined } = journey;
  return (
    <div className={clsx(stage.scene, styles.journey)}>
      <div
        key={places.findIndex(({ isHere }) => isHere)}
        className={styles.story}
        data-shown={shownText !== null || undefined}
      >
        <p className={clsx(stage.label, 'flex-none truncate')}>{title}</p>
        <Fitted className={styles.heading}>
          <h1>{here.name}</h1>
        </Fitted>
        <JourneyWords
          key={shownText}
          text={shownText ?? here.text}
          remarks={shownText ? [] : remarks}
        />
        {verdict && (
          <p
            className={clsx(styles.verdict, stage.rise, verdict.passed ? 'text-green' : 'text-red')}
          >
            {verdict.words}
          </p>
        )}
        {choices.length > 0 && (
          <ul aria-label="The ways on" className={styles.choices}>
            {choices.map((choice, place) => (
              <li key={place} className={stage.rise}>
                {choice}
              </li>
            ))}
          </ul>
        )}
        <Tidings gains={gains} joined={joined} />
      </div>
      <RouteMap
        label="The journey so far"
        fit="places"
        className={styles.map}
        places={places.map(({ isHere, ...place }, position) => ({
          ...place,
          id: String(position),
          look: isHere ? 'here' : 'visited',
        }))}
        ways={ways.map(({ from, to }) => ({ from: String(from), to: String(to), look: 'walked' }))}
      />
      <HeroStrip heroes={heroes} />
    </div>
  );
}
