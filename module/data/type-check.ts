// Never imported. A slip in the declaration merging turns every document into `any` in silence; this then fails.
type Strength = Actor.OfType<"character">["system"]["attributes"]["strength"];

// @ts-expect-error a score is not text
export const scoreAsText = (strength: Strength): string => strength;
