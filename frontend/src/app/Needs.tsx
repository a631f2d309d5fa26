import { Outlet } from "react-router";

import type { Ability } from "../api/types";
import { t } from "../language";
import { NoSuchPlace } from "./ErrorPages";
import { can, useMine } from "./mine";

export function Needs({ ability }: { ability: Ability }) {
  return can(useMine(), ability) ? <Outlet /> : <NoSuchPlace title={t("Your role does not include this page")} />;
}
