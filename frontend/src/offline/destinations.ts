/** Where a drawing goes on the server: into a face's map, or into a second opinion. */
import { answer, api, itemInMine, onFace } from "../api/client";
import { fetchFace, fetchMap } from "../api/faces";
import { t } from "../language";
import { fetchOpinion } from "../opinions/requests";
import { reported } from "./effort";
import type { Drawing } from "./entries";

export interface Destination {
  save: (document: string) => Promise<{ version: number }>;
  /** Resolves to what the user is told. */
  submit: () => Promise<string>;
}

export function faceMap({ id, mineId, faceName, version, parent, step, effort }: Drawing, faceId: string): Destination {
  const [path, base] = [onFace(mineId, faceId), { version, parent, drawing: id }];
  return {
    save: (document) =>
      answer(api.PUT("/api/v1/mines/{mine_id}/faces/{face_id}/map", { ...path, ...saving(base, step, document) })),
    async submit() {
      const body = { ...base, effort: effort && reported(effort) };
      await answer(api.POST("/api/v1/mines/{mine_id}/faces/{face_id}/submit", { ...path, body }));
      // Or the device's copies would still offer the map for drawing.
      await Promise.all([fetchFace(mineId, faceId), fetchMap(mineId, faceId)]);
      return t("{name} is submitted for review.", { name: faceName });
    },
  };
}

export function secondOpinion({ id, mineId, faceName, version, step }: Drawing, opinionId: string): Destination {
  const [path, base] = [itemInMine(mineId, opinionId), { version, drawing: id }];
  return {
    save: (document) =>
      answer(api.PUT("/api/v1/mines/{mine_id}/opinions/{id}", { ...path, ...saving(base, step, document) })),
    async submit() {
      await answer(api.POST("/api/v1/mines/{mine_id}/opinions/{id}/finish", { ...path, body: base }));
      await fetchOpinion(mineId, opinionId);
      return t("Your second opinion of {name} is finished.", { name: faceName });
    },
  };
}

/** The document is JSON already, and reading megabytes of it back would make the editor stutter. */
function saving<Base extends object>(base: Base, step: number, document: string) {
  return {
    body: { ...base, step, document: { regions: [], objects: [] } },
    bodySerializer: () => `${JSON.stringify({ ...base, step }).slice(0, -1)},"document":${document}}`,
  };
}
