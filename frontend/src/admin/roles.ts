import type { Role } from "../api/types";

export const ROLES: { value: Role; label: string; does: string }[] = [
  { value: "geologist", label: "Geologist", does: "uploads photos, maps faces and trains models." },
  { value: "reviewer", label: "Reviewer", does: "does what a geologist does, and accepts or rejects maps." },
  { value: "manager", label: "Manager", does: "sees the KPIs, faces and models, and changes nothing." },
  { value: "administrator", label: "Administrator", does: "does all of that, and manages the mine and its people." },
];

export const ROLE_CHOICES = ROLES.map(({ value, label }) => ({ value, label }));
