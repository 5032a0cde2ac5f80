/** How a fighter's token starts out, shipped or new. The build imports this too, so it uses no global of Foundry's. */

/** Foundry's `TOKEN_DISPLAY_MODES` and `TOKEN_DISPOSITIONS`. */
export const DISPLAY = { onHover: 30, toOwner: 40, always: 50 } as const;
const DISPOSITION = { friendly: 1, hostile: -1 } as const;

export function tokenDefaults(isCharacter: boolean): Record<string, unknown> {
  return {
    actorLink: isCharacter,
    disposition: isCharacter ? DISPOSITION.friendly : DISPOSITION.hostile,
    displayName: DISPLAY.onHover,
    displayBars: isCharacter ? DISPLAY.always : DISPLAY.toOwner,
    // This holds only the picture still. The token turns as ever, and a marker shows its facing.
    lockRotation: true,
    sight: { enabled: isCharacter },
  };
}
