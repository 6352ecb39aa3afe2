import type { Wave } from '../state/fight';

export function describeGroups(groups: Wave['groups']): string {
  return groups
    .flatMap(([first, ...rest]) => {
      if (!first) return [];
      return rest.length === 0 ? first.name : `${rest.length + 1} × ${first.name}`;
    })
    .join(', ');
}
