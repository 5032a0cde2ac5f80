import { wordsUnder } from "../../platform/text.ts";

export const campaignWord = wordsUnder("Campaign");
