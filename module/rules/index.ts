/** The rules with the shipped actions in them, for wherever there is no Foundry to supply those. */
import source from "virtual:catalogue";
import { registerShipped } from "./register.ts";

registerShipped(source);

export * from "./api.ts";
