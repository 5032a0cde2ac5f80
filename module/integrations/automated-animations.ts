/** Has Automated Animations play each strike: https://github.com/theripper93/autoanimations */
import type { Card, StrikeSummary } from "../data/card.ts";
import { actorOf, fighterOf, tokenOf } from "../referee/world/scene.ts";
import { heldWeapons } from "../rules/engine/hands.ts";

interface AnimationOptions {
  readonly targets: Token[];
  readonly hitTargets: Token[];
  readonly playOnMiss: boolean;
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      /** It finds the animation in the item's flags, or else by its name. */
      "aa.workflow": (token: Token, item: { readonly name: string }, options: AnimationOptions) => void;
    }
  }
}

const HITS: readonly StrikeSummary["result"][] = ["critical", "hit", "harmless"];

/** A card is resolved again after a correction, but its blow was struck only once. */
const played = new Set<string>();

/** Everyone sees an animation, so a hidden token takes no part in one. */
function shownToken(fighter: string): Token | null {
  const actor = actorOf(fighter);
  const token = actor && tokenOf(actor);
  return token && !token.hidden ? token.object : null;
}

/** A card records only the declared weapon, so a counterstrike is shown with what its maker holds. */
function weaponOf({ declaration }: Card, attacker: Actor): { readonly name: string } | undefined {
  const weapon = attacker.uuid === declaration?.actor ? declaration.weapon : heldWeapons(fighterOf(attacker))[0];
  return weapon && (attacker.items.get(weapon.id) ?? { name: weapon.name });
}

function animate(card: Card): void {
  if (!Hooks.events["aa.workflow"]?.length || card.visibility !== "public" || played.has(card.id)) return;
  played.add(card.id);
  for (const attacker of new Set(card.strikes.map((strike) => strike.attacker))) {
    const strikes = card.strikes.filter((strike) => strike.attacker === attacker);
    const tokensOf = (some: readonly StrikeSummary[]): Token[] =>
      some.flatMap(({ target }) => shownToken(target) ?? []);
    const [token, targets] = [shownToken(attacker), tokensOf(strikes)];
    const weapon = token?.actor && weaponOf(card, token.actor);
    const hitTargets = tokensOf(strikes.filter(({ result }) => HITS.includes(result)));
    if (token && weapon && targets.length > 0)
      Hooks.callAll("aa.workflow", token, weapon, { targets, hitTargets, playOnMiss: true });
  }
}

export function registerAutomatedAnimations(): void {
  Hooks.on("strikeworks.exchangeResolved", animate);
}
