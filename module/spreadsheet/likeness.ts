/** What a name says about a thing: its type of weapon, and an icon that fits. The build ships each icon named here. */
import type { WeaponType } from "../rules/model/terms.ts";

type Likeness = readonly [name: RegExp, icon: string];

/** The first that fits counts, so a staff sling is a sling. The last of each type gives the type's own icon. */
const WEAPONS: readonly (readonly [WeaponType, ...Likeness])[] = [
  ["crossbow", /cross-?bow|arbalest/i, "systems/strikeworks/icons/crossbow.svg"],
  ["sling", /\bsling\b/i, "systems/strikeworks/icons/sling.svg"],
  ["bow", /(?<!el|rain)bow\b/i, "systems/strikeworks/icons/bow-arrow.svg"],
  ["shield", /shield\b|buckler|targe\b|pavise/i, "systems/strikeworks/icons/round-shield.svg"],
  ["net", /\bnet\b|\bbolas?\b|lasso/i, "systems/strikeworks/icons/fishing-net.svg"],
  [
    "polearm",
    /halberd|glaive|\bpike\b|\bbill|guisarme|bardiche|pole-?a(xe?|rm)|naginata|voulge|scythe/i,
    "systems/strikeworks/icons/halberd.svg",
  ],
  ["axe", /\bpick\b|warpick/i, "systems/strikeworks/icons/war-pick.svg"],
  ["axe", /axe?\b|hatchet|tomahawk|sickle$/i, "systems/strikeworks/icons/battle-axe.svg"],
  ["dagger", /dagger|knife|dirk|stiletto|poniard|gauche/i, "systems/strikeworks/icons/plain-dagger.svg"],
  ["spear", /\bdart\b|shuriken/i, "systems/strikeworks/icons/dart.svg"],
  ["spear", /trident|fork\b/i, "systems/strikeworks/icons/trident.svg"],
  ["spear", /spear|javelin|\blance\b|harpoon|pilum/i, "systems/strikeworks/icons/barbed-spear.svg"],
  ["sword", /rapier|estoc/i, "systems/strikeworks/icons/piercing-sword.svg"],
  ["sword", /scimitar|sab(re|er)\b|cutlass|falchion/i, "systems/strikeworks/icons/saber-slash.svg"],
  ["sword", /sword|blade\b|katana|claymore|gladius|machete/i, "systems/strikeworks/icons/broadsword.svg"],
  ["staff", /staff|stave/i, "systems/strikeworks/icons/bo.svg"],
  ["bludgeon", /hammer|maul\b/i, "systems/strikeworks/icons/warhammer.svg"],
  ["bludgeon", /flail/i, "systems/strikeworks/icons/flail.svg"],
  ["bludgeon", /mace\b|morning ?star/i, "systems/strikeworks/icons/flanged-mace.svg"],
  ["bludgeon", /club|cudgel|\bsap\b|baton|truncheon/i, "systems/strikeworks/icons/wood-club.svg"],
  ["natural", /\b(bite|fangs?)\b/i, "systems/strikeworks/icons/bestial-fangs.svg"],
  ["natural", /\b(claws?|talons?)\b/i, "systems/strikeworks/icons/claw-slashes.svg"],
  ["natural", /\b(fist|punch|kick|unarmed)\b/i, "systems/strikeworks/icons/punch.svg"],
];

/** The last of each list fits anything. */
const OTHERS: Readonly<Record<string, readonly Likeness[]>> = {
  armor: [
    [/helm|\bcap\b|coif|skull/i, "systems/strikeworks/icons/visored-helm.svg"],
    [/glove|gauntlet|bracer|vambrace/i, "systems/strikeworks/icons/gauntlet.svg"],
    [/boot|greave|legging|chausses|cuisse/i, "systems/strikeworks/icons/greaves.svg"],
    [/scale|lamellar|splint/i, "systems/strikeworks/icons/scale-mail.svg"],
    [/plate|cuirass/i, "systems/strikeworks/icons/breastplate.svg"],
    [/mail|chain|hauberk|byrnie/i, "systems/strikeworks/icons/chain-mail.svg"],
    [/hide|\bfur\b/i, "systems/strikeworks/icons/animal-hide.svg"],
    [/padded|quilt|gambeson|cloth/i, "systems/strikeworks/icons/shirt.svg"],
    [/^/, "systems/strikeworks/icons/leather-armor.svg"],
  ],
  projectile: [
    [/bolt/i, "systems/strikeworks/icons/heavy-arrow.svg"],
    [/bullet/i, "systems/strikeworks/icons/stone-sphere.svg"],
    [/dart/i, "systems/strikeworks/icons/dart.svg"],
    [/^/, "systems/strikeworks/icons/arrow-flights.svg"],
  ],
  npc: [
    [/goblin|kobold/i, "systems/strikeworks/icons/goblin-head.svg"],
    [/\borc/i, "systems/strikeworks/icons/orc-head.svg"],
    [/skeleton|zombie|ghoul/i, "systems/strikeworks/icons/skeleton.svg"],
    [/\bbear\b/i, "systems/strikeworks/icons/bear-head.svg"],
    [/\bboar\b/i, "systems/strikeworks/icons/boar.svg"],
    [/horse\b|pony|mule/i, "systems/strikeworks/icons/horse-head.svg"],
    [/serpent/i, "systems/strikeworks/icons/snake.svg"],
    [/quadruped/i, "systems/strikeworks/icons/wolf-head.svg"],
    [/\bogre|\btroll|\bgiant/i, "systems/strikeworks/icons/ogre.svg"],
    [/knight/i, "systems/strikeworks/icons/black-knight-helm.svg"],
    [/guard|soldier|watch/i, "systems/strikeworks/icons/guards.svg"],
    [/archer|hunter|poacher/i, "systems/strikeworks/icons/archer.svg"],
    [/bandit|thief|robber/i, "systems/strikeworks/icons/bandit.svg"],
    [/^/, "systems/strikeworks/icons/cowled.svg"],
  ],
};

export function weaponTypeOf(name: string): WeaponType | undefined {
  return WEAPONS.find(([, pattern]) => pattern.test(name))?.[0];
}

/** Whether a name is that of ammunition, as `Crossbow bolts (20)` is and `Bolt thrower` is not. */
export function namesAmmunition(name: string): boolean {
  return /\b(arrow|bolt|quarrel|bullet|stone|shot)s?(,.*|[\s\d(x×)]*|\s*\(.*\))$/i.test(name.slice(0, 100));
}

/** An icon for a new document of any type that a list can hold. */
export function iconFor(type: string, name: string, system: object): string | undefined {
  const { weaponType, material, projectileType, bodyPlan } = system as Partial<Record<string, string>>;
  const clues = [name, material, projectileType, bodyPlan].join(" ");
  if (type in OTHERS) return OTHERS[type]?.find(([pattern]) => pattern.test(clues))?.[1];
  const ofType = WEAPONS.filter(([each]) => each === (weaponType ?? (type === "technique" ? "natural" : "bludgeon")));
  return (ofType.find(([, pattern]) => pattern.test(name)) ?? ofType.at(-1))?.[2];
}
