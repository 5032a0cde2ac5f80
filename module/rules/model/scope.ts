/** How many a strike or an action can fall on: one target, several that are chosen, or all who are in an area. */
import { blankOf, property, type ValuesOf } from "./properties.ts";

/** The most fighters that one strike or action can fall on. */
export const MOST_TARGETS = 60;

export const AREAS = ["", "burst", "cone", "line", "reach"] as const;

export const SCOPE_PROPERTIES = {
  area: property.choice("", AREAS, "Area", { section: "scope", headings: ["Area"] }),
  /** Feet: the radius of a burst, or the length of a cone or a line. */
  areaSize: property.decimal(0, { section: "scope", max: 1000, headings: ["Area size"] }),
  catches: property.choice("everyone", ["everyone", "foes", "friends"], "Catches", {
    section: "scope",
    headings: ["Catches"],
  }),
  /** How many can be chosen, where there is no area. */
  targets: property.whole(1, { section: "scope", min: 1, max: MOST_TARGETS, headings: ["Targets"] }),
};

/** A strike mode has a range already, and an action needs one. */
export const ACTION_SCOPE_PROPERTIES = {
  ...SCOPE_PROPERTIES,
  /** Feet to the middle of a burst. With none, the burst is around whoever makes it. */
  range: property.decimal(0, { section: "scope" }),
};

export interface Scope extends ValuesOf<typeof ACTION_SCOPE_PROPERTIES> {}

export const ONE_TARGET: Scope = blankOf(ACTION_SCOPE_PROPERTIES);

/** A weapon that was stored on a card before there were areas has none of these fields. */
export function isWide({ area = "", targets = 1 }: Partial<Scope>): boolean {
  return area !== "" || targets > 1;
}

/** A blast covers the ground, where a sweep at everyone in reach is so many blows of a weapon. */
export function isBlast({ area = "" }: Partial<Scope>): boolean {
  return area !== "" && area !== "reach";
}

/** Whether the user says where it goes. */
export function isAimed({ area, range }: Scope): boolean {
  return area === "cone" || area === "line" || (area === "burst" && range > 0);
}
