/** Each folder keeps the Spanish for its own messages, under the English. */
import account from "../account/es.json";
import admin from "../admin/es.json";
import api from "../api/es.json";
import app from "../app/es.json";
import editor from "../editor/es.json";
import face from "../face/es.json";
import faces from "../faces/es.json";
import history from "../history/es.json";
import inbox from "../inbox/es.json";
import kpis from "../kpis/es.json";
import models from "../models/es.json";
import offline from "../offline/es.json";
import opinions from "../opinions/es.json";
import review from "../review/es.json";
import ui from "../ui/es.json";
import uploads from "../uploads/es.json";

export const SPANISH = {
  ...account,
  ...admin,
  ...api,
  ...app,
  ...editor,
  ...face,
  ...faces,
  ...history,
  ...inbox,
  ...kpis,
  ...models,
  ...offline,
  ...opinions,
  ...review,
  ...ui,
  ...uploads,
};
