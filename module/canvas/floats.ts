/** Floats harm and new conditions over tokens. Each seat reads them from the card, once, when it has been applied. */
import { fightersOf, type Card } from "../data/card.ts";
import { cardOf } from "../data/message.ts";
import { localize } from "../platform/text.ts";
import { viewerOf } from "../referee/cards/users.ts";
import { actorOf, sceneAround, tokenOf } from "../referee/world/scene.ts";
import { isOwnWrite } from "../referee/writes/marks.ts";
import { floatsOf, type Float } from "./float-texts.ts";
import { unlessFailing } from "./overlay.ts";

/** `size` is a share of one space. */
const LOOKS = {
  harm: { fill: 0xffb08a, size: 0.48 },
  healing: { fill: 0xa8dcff, size: 0.4 },
  conditions: { fill: 0xffffff, size: 0.26 },
} as const satisfies Record<Float["kind"], object>;

/** The messages whose cards stood applied when this seat last looked. */
const told = new WeakSet<ChatMessage>();

function float({ who, kind, lines }: Float): void {
  const actor = actorOf(who);
  const token = actor && tokenOf(actor);
  if (!actor || !token?.object?.visible || !token.parent) return;
  if (token.disposition === CONST.TOKEN_DISPOSITIONS.SECRET && !actor.testUserPermission(game.user, "OBSERVER")) return;
  const { TOP, BOTTOM } = CONST.TEXT_ANCHOR_POINTS;
  const { fill, size } = LOOKS[kind];
  const style = { fill, fontSize: size * token.parent.grid.size, stroke: 0x1a1612, strokeThickness: 5 };
  // Figures rise and conditions sink, so that the two can be read together.
  const way = kind === "conditions" ? { anchor: TOP, direction: BOTTOM } : { anchor: BOTTOM, direction: TOP };
  // A token that has been pushed is still gliding, and its source says where it will stop.
  const origin = token.getCenterPoint({ x: token._source.x, y: token._source.y });
  const text = lines.map(localize).join("\n");
  canvas?.interface?.createScrollingText(origin, text, { ...way, ...style }).catch(console.error);
}

const floatCard = unlessFailing((card: Card): void =>
  floatsOf(card, viewerOf(game.user), sceneAround(fightersOf(card))).forEach(float),
);

/** Notes how a message's card stands, and gives it if it has only now been applied and written. */
function newlyApplied(message: ChatMessage): Card | null {
  const card = cardOf(message);
  if (!card?.applied) told.delete(message);
  if (!card?.applied || card.writing || told.has(message)) return null;
  told.add(message);
  return card;
}

export function registerFloats(): void {
  Hooks.once("ready", () => game.messages.forEach(newlyApplied));
  for (const hook of ["createChatMessage", "updateChatMessage"] as const)
    Hooks.on(hook, (message: ChatMessage) => {
      const card = newlyApplied(message);
      if (card && canvas?.ready && message.visible) floatCard(card);
    });
  // Foundry floats a status whenever one comes or goes, which would repeat these, and tell of blind rolls and undos.
  const hush = (options: object): void => {
    if (isOwnWrite(options)) Object.assign(options, { animate: false });
  };
  Hooks.on("preCreateActiveEffect", (_effect, _data, options) => hush(options));
  Hooks.on("preDeleteActiveEffect", (_effect, options) => hush(options));
}
