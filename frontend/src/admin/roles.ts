import type { Role } from "../api/types";
import { t } from "../language";

export const ROLES: { value: Role; label: string; does: string }[] = [
  { value: "geologist", label: t("Geologist"), does: t("Uploads photos, maps faces and trains models.") },
  { value: "reviewer", label: t("Reviewer"), does: t("Does what a geologist does, and accepts or rejects maps.") },
  { value: "manager", label: t("Manager"), does: t("Sees the KPIs, faces and models, and changes nothing.") },
  {
    value: "administrator",
    label: t("Administrator"),
    does: t("Does all of that, and manages the mine and its people."),
  },
];

export const ROLE_CHOICES = ROLES.map(({ value, label }) => ({ value, label }));
