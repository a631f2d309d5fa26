import type { User } from "../api/types";
import { Store } from "../ui/Store";

/** Whose journal and copies this page uses. It is set once: another person gets a fresh page. */
export const owner = new Store<User | null>(null);
