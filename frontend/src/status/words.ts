import type { Job, Schemas } from "../api/types";
import { locale, t } from "../language";

export const REFRESH_MS = 5000;

export const QUEUES: Record<Schemas["JobQueue"]["name"], string> = {
  drafts: t("Drafts and strokes"),
  training: t("Training of models"),
  model3d: t("Building the 3D model"),
  exchange: t("Imports and exports"),
  mail: t("Sending e-mail"),
};

export const KINDS: Record<Job["kind"], string> = {
  draft: t("Drafting a face"),
  features: t("Preparing strokes"),
  preview: t("Previewing augmentation"),
  train: t("Training a model"),
  generate: t("Generating the demo"),
  mail: t("Sending e-mail"),
  build: t("Building the 3D model"),
  export: t("Making an export"),
  inspect: t("Checking an import"),
  import: t("Running an import"),
};

export function gigabytes(bytes: number): string {
  return (bytes / 2 ** 30).toLocaleString(locale, { style: "unit", unit: "gigabyte", maximumFractionDigits: 1 });
}
