// The globals that a system sees: https://foundryvtt.com/api/modules/foundry.html
import type { Data } from "../../shared/objects.ts";
import { OWNERSHIP, USER_ROLES } from "../../shared/permissions.ts";
import { Collection } from "./collection.ts";
import { CONFIG } from "./config.ts";
import { connection } from "./connection.ts";
import { DataModel, TypeDataModel } from "./data-model.ts";
import { Die, Roll } from "./dice.ts";
import { TEXT_ANCHOR_POINTS } from "./display.ts";
import { Document } from "./document.ts";
import { ACTIVE_EFFECT_MODES } from "./documents/active-effect.ts";
import { CHAT_MESSAGE_STYLES, DICE_ROLL_MODES } from "./documents/chat-message.ts";
import { RegionBehaviorType } from "./documents/region.ts";
import { TOKEN_DISPLAY_MODES, TOKEN_DISPOSITIONS } from "./documents/token-fields.ts";
import { game } from "./game.ts";
import { GRID_DIAGONALS, GRID_TYPES } from "./grid.ts";
import { Hooks } from "./hooks.ts";
import { ForcedDeletion, ForcedReplacement } from "./operators.ts";
import { strict } from "./strict.ts";
import { fromUuid, fromUuidSync } from "./uuid.ts";
import { modifyBatch } from "./writes.ts";
import * as documents from "./documents/index.ts";
import * as allFields from "./fields.ts";
import * as allUtils from "./utils.ts";

export function createGlobals(applications: object, nue: object = {}): Data {
  const v14 = connection.generation === 14;
  const { DataModelValidationError, ...fields } = allFields;
  const { isPlainObject: _isPlainObject, ...utils } = allUtils;
  const lookups = { fromUuid, fromUuidSync };
  const CONST = strict("CONST", {
    CHAT_MESSAGE_STYLES,
    DOCUMENT_OWNERSHIP_LEVELS: OWNERSHIP,
    GRID_DIAGONALS,
    GRID_TYPES,
    TEXT_ANCHOR_POINTS,
    TOKEN_DISPLAY_MODES,
    TOKEN_DISPOSITIONS,
    USER_ROLES,
    ...(v14 ? {} : { ACTIVE_EFFECT_MODES, DICE_ROLL_MODES }),
  });
  const foundry = strict("foundry", {
    CONST,
    applications: strict("foundry.applications", applications),
    abstract: strict("foundry.abstract", { DataModel, Document, TypeDataModel }),
    data: strict("foundry.data", {
      fields: strict("foundry.data.fields", fields),
      regionBehaviors: strict("foundry.data.regionBehaviors", { RegionBehaviorType }),
      validation: strict("foundry.data.validation", { DataModelValidationError }),
      ...(v14 ? { operators: strict("foundry.data.operators", { ForcedDeletion, ForcedReplacement }) } : {}),
    }),
    dice: strict("foundry.dice", { Roll, terms: strict("foundry.dice.terms", { Die }) }),
    documents: strict("foundry.documents", { ...documents, ...(v14 ? { modifyBatch } : {}) }),
    helpers: strict("foundry.helpers", { Hooks }),
    nue: strict("foundry.nue", nue),
    utils: strict("foundry.utils", { ...utils, ...lookups, Collection }),
  });
  const operators = { _del: new ForcedDeletion(), _replace: (value: unknown) => ForcedReplacement.create(value) };
  return { ...documents, ...lookups, ...(v14 ? operators : {}), foundry, game, CONFIG, CONST, Hooks, Roll };
}
