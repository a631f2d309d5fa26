import type { Schemas } from "../api/types";
import { t } from "../language";

export type Format = Schemas["Export"]["format"];
export type Purpose = "mine" | "paper" | "labels";

export const PURPOSES: Record<Purpose, string> = {
  mine: t("For mine software, in the mine grid"),
  paper: t("To print"),
  labels: t("For labelling and training tools, in pixels"),
};

export const FORMATS: Record<Format, { purpose: Purpose; name: string; holds: string; hasSurfaces?: true }> = {
  csv: {
    purpose: "mine",
    name: t("CSV tables"),
    holds: t("Contacts, domain points, structures and samples, with collar, survey and interval tables."),
  },
  dxf: {
    purpose: "mine",
    name: "DXF",
    hasSurfaces: true,
    holds: t("3D polylines and triangles on a layer for each domain."),
  },
  obj: {
    purpose: "mine",
    name: "OBJ",
    hasSurfaces: true,
    holds: t("Each face with its photo, clean and mapped."),
  },
  omf: {
    purpose: "mine",
    name: "OMF",
    hasSurfaces: true,
    holds: t("One project with the domains, contacts, structures and samples."),
  },
  surpac: {
    purpose: "mine",
    name: t("Surpac strings"),
    holds: t("Domains, contacts, outlines, structures and samples as STR files."),
  },
  pdf: { purpose: "paper", name: t("Face sheets (PDF)"), holds: t("One page for each face.") },
  coco: { purpose: "labels", name: "COCO", holds: t("Domains and objects as JSON.") },
  yolo: { purpose: "labels", name: "YOLO", holds: t("Domains and objects as a text file for each photo.") },
  labelme: { purpose: "labels", name: "labelme", holds: t("Domains and objects as a JSON file for each photo.") },
  cvat: { purpose: "labels", name: "CVAT", holds: t("Domains and objects as XML.") },
  masks: { purpose: "labels", name: t("Masks (PNG)"), holds: t("An indexed image of the domains for each photo.") },
};
