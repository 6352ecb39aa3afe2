import type { PrepPanels } from '@/components/rulesets/prep-panels';
export const prepPanels: PrepPanels = {};
