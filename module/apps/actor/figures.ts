import type { Spot } from "../../rules/model/body.ts";

/** The outline of one hit location, and the point in it at which a wound is marked. */
type Shape = readonly [outline: string, x: number, y: number];

interface FigurePart {
  /** By location id. */
  readonly shapes: Readonly<Record<string, Shape>>;
  /** Drawn as its own reflection about x = 0. */
  readonly mirrored?: true;
  /** How far to the right it is drawn. */
  readonly shift?: number;
}

export interface Figure {
  readonly viewBox: string;
  /** By part id, in the order of drawing, from back to front. */
  readonly parts: Readonly<Record<string, FigurePart>>;
}

const ARM: FigurePart["shapes"] = {
  shoulder: ["M-24 55Q-41 56-43 76L-27 78Z", -33, 68],
  upperArm: ["M-43 76L-27 78L-32 104L-47 101Z", -37, 90],
  elbow: ["M-47 101L-32 104L-35 116L-51 112Z", -41, 108],
  forearm: ["M-51 112L-35 116L-46 146L-57 143Z", -47, 129],
  hand: ["M-57 143L-46 146Q-44 166-54 168Q-67 162-57 143Z", -53, 156],
};

const LEG: FigurePart["shapes"] = {
  thigh: ["M-26 142L-3 158L-8 200H-25Q-31 168-26 142Z", -16, 176],
  knee: ["M-25 200H-8L-9 215H-25Z", -17, 207],
  calf: ["M-25 215H-9Q-7 232-13 264H-23Q-29 232-25 215Z", -17, 236],
  foot: ["M-23 264H-13L-11 279H-34Q-33 272-23 264Z", -20, 273],
};

/** Seen from the front, so the fighter's right is on the left. */
const UPRIGHT: Figure = {
  viewBox: "-72 0 144 284",
  parts: {
    rightLeg: { shapes: LEG },
    leftLeg: { shapes: LEG, mirrored: true },
    rightArm: { shapes: ARM },
    leftArm: { shapes: ARM, mirrored: true },
    torso: {
      shapes: {
        thorax: ["M-10 51Q0 56 10 51L24 55L27 78L23 102Q0 94-23 102L-27 78L-24 55Z", 0, 76],
        abdomen: ["M-23 102Q0 94 23 102L21 115L23 128Q0 134-23 128L-21 115Z", 0, 115],
        pelvis: ["M-23 128Q0 134 23 128L26 142L3 158H-3L-26 142Z", 0, 143],
      },
    },
    head: {
      shapes: {
        neck: ["M-8 36H8L10 51Q0 56-10 51Z", 0, 49],
        face: ["M-15 21H15C15 34 8 43 0 43C-8 43-15 34-15 21Z", 0, 31],
        skull: ["M-15 21C-15-2 15-2 15 21Z", 0, 13],
      },
    },
  },
};

const FORELEG: FigurePart["shapes"] = {
  haunch: ["M118 76Q130 62 141 76L136 106H124Z", 130, 89],
  shank: ["M124 106H136L134 134H126Z", 130, 120],
  paw: ["M126 134H134Q143 137 143 143H125Z", 133, 139],
};

const HINDLEG: FigurePart["shapes"] = {
  haunch: ["M40 66Q56 54 68 72Q70 92 52 108L41 103Q46 88 40 66Z", 54, 81],
  shank: ["M41 103L52 108L42 119L43 134H35L32 116Z", 40, 117],
  paw: ["M35 134H43Q52 137 52 143H34Z", 42, 139],
};

/** Seen from its right side. */
const FOUR_LEGGED: Figure = {
  viewBox: "0 0 204 150",
  parts: {
    leftHindleg: { shapes: HINDLEG, shift: 22 },
    leftForeleg: { shapes: FORELEG, shift: -20 },
    tail: { shapes: { tail: ["M46 48Q10 44 3 98Q24 88 28 70Q32 60 44 60Z", 20, 70] } },
    torso: {
      shapes: {
        pelvis: ["M68 44Q40 40 38 60Q38 80 68 82Z", 54, 53],
        abdomen: ["M68 44Q84 47 100 43V90Q84 82 68 82Z", 84, 64],
        thorax: ["M100 43L126 37L150 68Q142 100 100 90Z", 118, 57],
      },
    },
    head: {
      shapes: {
        neck: ["M126 37L150 22L165 52L150 68Z", 147, 45],
        skull: ["M150 22L153 4L164 17Q175 18 179 28L165 52Z", 164, 28],
        face: ["M179 28L200 37Q200 50 165 52Z", 182, 41],
      },
    },
    rightHindleg: { shapes: HINDLEG },
    rightForeleg: { shapes: FORELEG },
  },
};

const COILED: Figure = {
  viewBox: "0 0 170 200",
  parts: {
    tail: { shapes: { tail: ["M95 154V174Q40 170 10 194Q30 150 95 154Z", 62, 165] } },
    coils: {
      shapes: {
        foreCoils: ["M70 20A44 44 0 0 0 70 108H85V84H70A23 23 0 0 1 70 38Z", 37, 63],
        hindCoils: ["M85 84H95A45 45 0 0 1 95 174V154A23 23 0 0 0 95 108H85Z", 129, 130],
      },
    },
    head: {
      shapes: {
        neck: ["M70 20L104 21V37L70 38Z", 86, 29],
        skull: ["M104 21Q114 10 128 14V44Q114 48 104 37Z", 117, 29],
        face: ["M128 14Q154 21 154 29Q154 37 128 44Z", 139, 29],
      },
    },
  },
};

const FIGURES: readonly Figure[] = [UPRIGHT, FOUR_LEGGED, COILED];

/** Changing what a location is armoured as gives it a new id, so its shape is found by its first one. */
export function shapeOf({ location }: Spot): string {
  return location.formerIds?.[0] ?? location.id;
}

/** The figure with a shape for every one of these spots and no part to spare, if there is one. */
export function figureFor(spots: readonly Spot[]): Figure | undefined {
  const parts = new Set(spots.map(({ part }) => part.id));
  return FIGURES.find(
    (figure) =>
      Object.keys(figure.parts).length === parts.size &&
      spots.every((spot) => figure.parts[spot.part.id]?.shapes[shapeOf(spot)]),
  );
}
