/** Everything that has a key. The keyboard, the buttons and the help sheet all read these tables. */
import { ACTIONS } from "./actions";
import type { Command } from "./command";
import { TOOLS } from "./tools";

export { type Command, isEnabled } from "./command";
export { ACTIONS, TOOLS };

export const ALL_COMMANDS: Command[] = [...Object.values(TOOLS), ...Object.values(ACTIONS)];

/** The keys that pick a domain or an object class, in the order of the list. */
export const CLASS_KEYS = [..."123456789"];
