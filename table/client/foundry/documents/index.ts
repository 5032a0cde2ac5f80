export { ActiveEffect } from "./active-effect.ts";
export { Actor, Item } from "./actor.ts";
export { ChatMessage } from "./chat-message.ts";
export { Combat, Combatant } from "./combat.ts";
export { Adventure } from "./adventure.ts";
export { Folder, JournalEntry, JournalEntryPage, Macro } from "./library.ts";
export { Scene, TokenDocument } from "./token.ts";
export { User } from "./user.ts";
export { WallDocument } from "./wall.ts";
