// Never imported. A mistake in the declarations that are merged into Foundry's types silently turns every document into
// `any`. The error below then disappears, and the type check fails.
type Strength = Actor.OfType<"character">["system"]["attributes"]["strength"];

// @ts-expect-error a score is not text
export const scoreAsText = (strength: Strength): string => strength;
