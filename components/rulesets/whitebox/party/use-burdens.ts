import { useTable } from '@/lib/client/use-table';
import { burdensOf, type Burden } from '@/lib/rulesets/whitebox/gear/burden';
import { houseOf } from '@/lib/rulesets/whitebox/settings';
import { useWhiteboxSettings } from '../use-whitebox';

export function useCoinsPerWeight(): number {
  return houseOf(useWhiteboxSettings()).coinsPerWeight;
}

export function useBurdens(): Burden[] {
  return burdensOf(useTable(), useCoinsPerWeight());
}
