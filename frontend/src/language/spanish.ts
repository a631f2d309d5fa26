/** Each folder keeps the Spanish for its own messages, under the English. */
import account from "../account/es.json";
import admin from "../admin/es.json";
import api from "../api/es.json";
import app from "../app/es.json";
import audit from "../audit/es.json";
import editor from "../editor/es.json";
import exportPages from "../exports/es.json";
import face from "../face/es.json";
import faces from "../faces/es.json";
import history from "../history/es.json";
import importPages from "../imports/es.json";
import inbox from "../inbox/es.json";
import kpis from "../kpis/es.json";
import model3d from "../model3d/es.json";
import models from "../models/es.json";
import offline from "../offline/es.json";
import opinions from "../opinions/es.json";
import review from "../review/es.json";
import status from "../status/es.json";
import survey from "../survey/es.json";
import tokens from "../tokens/es.json";
import ui from "../ui/es.json";
import uploads from "../uploads/es.json";

export const SPANISH = {
  ...account,
  ...admin,
  ...api,
  ...app,
  ...audit,
  ...editor,
  ...exportPages,
  ...face,
  ...faces,
  ...history,
  ...importPages,
  ...inbox,
  ...kpis,
  ...model3d,
  ...models,
  ...offline,
  ...opinions,
  ...review,
  ...status,
  ...survey,
  ...tokens,
  ...ui,
  ...uploads,
};
