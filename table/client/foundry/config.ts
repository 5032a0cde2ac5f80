// https://foundryvtt.com/api/modules/CONFIG.html
import { DOCUMENT_NAMES, type DocumentName } from "../../shared/document-types.ts";
import type { Data } from "../../shared/objects.ts";
import { connection } from "./connection.ts";
import type { TypeDataModel } from "./data-model.ts";
import type { Roll } from "./dice.ts";
import type { Document } from "./document.ts";
import { strict } from "./strict.ts";
import { TokenRuler } from "./token-ruler.ts";

export interface StatusEffect extends Data {
  id: string;
  name: string;
  img: string;
}

export interface DocumentConfig {
  documentClass: typeof Document;
  dataModels: Record<string, typeof TypeDataModel>;
  typeLabels: Record<string, string>;
}

export type Modes = Record<string, { label: string; icon: string }>;

type Config = Record<DocumentName, DocumentConfig> & {
  Actor: { trackableAttributes: Record<string, { bar: string[]; value: string[] }> };
  ChatMessage: { modes?: Modes };
  Combat: { initiative: { formula: string | null; decimals: number } };
  Dice: { rolls: (typeof Roll)[]; randomUniform: () => number; rollModes?: Modes };
  Token: { rulerClass: typeof TokenRuler };
  statusEffects: StatusEffect[];
  specialStatusEffects: Record<string, string>;
};

const EXTRAS: Partial<Record<DocumentName, Data>> = {
  Actor: { trackableAttributes: {} },
  Combat: { initiative: { formula: null, decimals: 2 } },
  Token: { rulerClass: TokenRuler },
  RegionBehavior: { typeIcons: {} },
};

/** Of Foundry's own statuses, those that its vision and movement look for. */
const SPECIAL_STATUSES = {
  DEFEATED: "dead",
  INVISIBLE: "invisible",
  BLIND: "blind",
  BURROW: "burrow",
  HOVER: "hover",
  FLY: "fly",
};

let statusEffects: StatusEffect[] = Object.values(SPECIAL_STATUSES).map((id) => ({
  id,
  name: `TABLE.Host.Statuses.${id}`,
  img: `icons/svg/${id}.svg`,
}));

/** In v14 the list is also keyed by id, and `splice` corrupts it. */
function keyedById(list: StatusEffect[]): StatusEffect[] {
  return new Proxy(list, {
    get(target, key): unknown {
      if (key === "splice") throw new Error("Splicing CONFIG.statusEffects corrupts it in v14.");
      return key in target ? Reflect.get(target, key) : target.find(({ id }) => id === key);
    },
  });
}

export const CONFIG = strict("CONFIG", {
  ...Object.fromEntries(
    DOCUMENT_NAMES.map((name) => [
      name,
      strict(`CONFIG.${name}`, { documentClass: null, dataModels: {}, typeLabels: {}, ...EXTRAS[name] }),
    ]),
  ),
  Dice: strict("CONFIG.Dice", { rolls: [], randomUniform: Math.random }),
  specialStatusEffects: { ...SPECIAL_STATUSES },
  get statusEffects(): StatusEffect[] {
    return connection.generation === 14 ? keyedById(statusEffects) : statusEffects;
  },
  set statusEffects(list: StatusEffect[]) {
    statusEffects = [...list];
  },
}) as unknown as Config;
