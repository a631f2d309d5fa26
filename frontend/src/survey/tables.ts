import { answer, api, inMine } from "../api/client";
import type { Schemas } from "../api/types";
import { t } from "../language";

export type TableKind = "positions" | "stations" | "assays";
export type TableOptions = Omit<Schemas["TableUploadRequest"], "file">;

export const TABLES: Record<TableKind, { title: string; columns: string }> = {
  positions: {
    title: t("Import positions"),
    columns: t("Columns: Face, X, Y, Z, Azimuth and Width. Station and Distance may stand for X, Y and Z."),
  },
  stations: {
    title: t("Import stations"),
    columns: t("Columns: ID, X, Y and Z, and maybe Azimuth and Plunge."),
  },
  assays: {
    title: t("Import assays"),
    columns: t("Columns: Sample, and one for each element, such as Au (g/t)."),
  },
};

export function sendTable(mineId: string, kind: TableKind, file: File, options: TableOptions) {
  const form = new FormData();
  for (const [name, value] of Object.entries(options)) if (value) form.set(name, String(value));
  form.set("file", file);
  const request = { ...inMine(mineId), body: { ...options, file: file.name }, bodySerializer: () => form };
  return answer(api.POST(`/api/v1/mines/{mine_id}/survey/${kind}/import`, request));
}
