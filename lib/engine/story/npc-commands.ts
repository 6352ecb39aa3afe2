export const NPC_COMMANDS = [] as const;
