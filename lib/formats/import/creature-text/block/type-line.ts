import type { StatBlock } from '@/lib/engine/printed';
import { SIZE } from '../../figures';
import { titled } from '../markup';
import { splitOutsideBrackets } from '../unwrap';

const TYPE =
  /\b(?:aberration|beast|celestial|construct|dragon|elemental|fey|fiend|giant|humanoid|monstrosit(?:y|ie)|ooze|plant|undead|swarm)s?\b/i;
const ALIGNMENT = /\b(?:lawful|chaotic|neutral|unaligned|any|good|evil)\b/i;
const SIZED = new RegExp(`^(${SIZE})(?:(?: or |/| to )(?:${SIZE}|smaller|larger))?,? (.+)$`, 'i');

/** "Small humanoid (goblinoid), neutral evil" */
export function isTypeLine(text: string): boolean {
  if (text.length > 140) return false;
  const [, , rest] = SIZED.exec(text) ?? [];
  if (!rest) return false;
  const [kind = '', alignment = ''] = splitOutsideBrackets(rest, /,/g);
  return TYPE.exec(kind)?.index === 0 || ALIGNMENT.test(alignment);
}

const SEVERAL_SIZES = new RegExp(`^(?:${SIZE})(?: or |/| to )(?:${SIZE}|smaller|larger)`, 'i');

/** "Medium or Small", of which a creature can have only the first. */
export function severalSizesIn(text: string): string | undefined {
  return SEVERAL_SIZES.exec(text)?.[0];
}

export type Kind = Pick<StatBlock, 'size' | 'type' | 'subtype' | 'alignment'>;

export function readTypeLine(text: string): Kind {
  const [, size, rest = text] = SIZED.exec(text) ?? [];
  const [kind = '', ...alignment] = splitOutsideBrackets(rest.toLowerCase(), /,| [-–—|•] /g);
  const [type = '', subtype] = kind.split(/[()]/);
  return {
    size: size && titled(size),
    type: type.trim(),
    subtype: subtype?.trim(),
    alignment: alignment.join(', ').replace(/\.$/, ''),
  };
}
