export const FACT_COMMANDS = [] as const;
