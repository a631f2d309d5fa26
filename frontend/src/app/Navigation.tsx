import { NavLink } from "react-router";

import type { Ability } from "../api/types";
import { t } from "../language";
import { can, pathIn, useMine } from "./mine";
import classes from "./shell.module.css";

const PAGES: { label: string; page: string; needs: Ability }[] = [
  { label: t("Faces"), page: "faces", needs: "view" },
  { label: t("Review"), page: "review", needs: "review" },
  { label: t("Models"), page: "models", needs: "view" },
  { label: t("KPIs"), page: "kpis", needs: "see_kpis" },
  { label: t("Administration"), page: "admin", needs: "administer" },
];

export function Navigation() {
  const mine = useMine();
  return (
    <nav className={classes.navigation} aria-label={t("Pages")}>
      {PAGES.filter(({ needs }) => can(mine, needs)).map(({ label, page }) => (
        <NavLink key={page} to={pathIn(mine.id, page)} className={classes.link}>
          {label}
        </NavLink>
      ))}
    </nav>
  );
}
