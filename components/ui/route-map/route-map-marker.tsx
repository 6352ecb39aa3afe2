import { Check, Flag, Footprints, MapPin, X, type LucideIcon } from 'lucide-react';
import type { ComponentProps, CSSProperties, ReactElement } from 'react';
import type { MapPlace, Size } from './route-map-layout';
import { LINE_HEIGHT, type Lettering } from './route-map-names';
import styles from './route-map.module.css';

const LOOKS: Record<MapPlace['look'], { icon?: LucideIcon; words?: string }> = {
  here: { icon: MapPin, words: 'you are here' },
  visited: { icon: Check, words: 'visited' },
  open: { icon: Footprints, words: 'within reach' },
  unvisited: {},
  closed: { icon: X, words: 'closed' },
};

function describe({ name, look, isEnd, badge, note }: MapPlace): string {
  return [name, LOOKS[look].words, isEnd && 'the end', note ?? badge].filter(Boolean).join(', ');
}

function Name({ place, name }: { place: MapPlace; name: Lettering }): ReactElement {
  const style: CSSProperties = {
    left: `calc(50% + ${(name.x - place.x).toFixed(2)}em)`,
    top: `calc(50% + ${(name.y - place.y).toFixed(2)}em)`,
    width: `${name.width.toFixed(2)}em`,
    lineHeight: LINE_HEIGHT,
    textAlign: name.align,
  };
  return (
    <span className={styles.name} style={style}>
      {name.lines.join(' \n')}
    </span>
  );
}

interface MarkerProps {
  /** Where it falls in the box. */
  place: MapPlace;
  box: Size;
  name: Lettering | undefined;
  isSelected: boolean;
  /** Absent on a map that is only looked at. */
  button?: ComponentProps<'button'>;
}

export function Marker({ place, box, name, isSelected, button }: MarkerProps): ReactElement {
  const { look, isEnd, badge } = place;
  const Icon = isEnd && look !== 'here' && look !== 'closed' ? Flag : LOOKS[look].icon;
  const [across, down] = [place.x / box.width, place.y / box.height];
  const shared = {
    className: styles.marker,
    'aria-label': describe(place),
    'aria-current': look === 'here' ? ('location' as const) : undefined,
  };
  const face = (
    <>
      <span className={styles.seal} data-end={isEnd || undefined}>
        {Icon && <Icon aria-hidden />}
      </span>
      {Boolean(badge) && <span className={styles.badge}>{badge}</span>}
      {name ? (
        <Name place={place} name={name} />
      ) : (
        <span
          className={styles.slip}
          style={{ translate: `${(-100 * across).toFixed(0)}%` }}
          data-above={down > 0.5 || undefined}
        >
          {place.name}
        </span>
      )}
    </>
  );
  return (
    <li
      className={styles.place}
      style={{ left: `${(100 * across).toFixed(2)}%`, top: `${(100 * down).toFixed(2)}%` }}
      data-look={look}
      data-selected={isSelected || undefined}
    >
      {button ? (
        <button
          type="button"
          title={describe(place)}
          aria-pressed={isSelected}
          {...shared}
          {...button}
        >
          {face}
        </button>
      ) : (
        <span role="img" {...shared}>
          {face}
        </span>
      )}
    </li>
  );
}
