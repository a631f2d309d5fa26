import { t } from "../language";

/** Where a call sends the broken rock. */
export const DESTINATIONS = { ore: t("Ore"), stockpile: t("Stockpile"), waste: t("Waste") };
