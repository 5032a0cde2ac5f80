/** How a fighter's token starts out, whether it is shipped or new. The build reads this too, so it names no global. */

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
