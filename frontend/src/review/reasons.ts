import type { Schemas } from "../api/types";
import { t } from "../language";

export type RejectionReason = Schemas["RejectionReason"];

export const REJECTION_REASONS: Record<RejectionReason, string> = {
  contact: t("A contact is in the wrong place"),
  domain: t("A domain is wrong"),
  missing: t("A vein or a body is missing"),
  objects: t("Objects are not marked"),
  records: t("Structures, samples or the call are wrong"),
  photo: t("The photo is too poor"),
  other: t("Another reason"),
};
