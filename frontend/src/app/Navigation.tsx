import { Menu, UnstyledButton } from "@mantine/core";
import { useMediaQuery } from "@mantine/hooks";
import { IconChevronDown } from "@tabler/icons-react";
import { Link, NavLink, useMatch } from "react-router";

import type { Ability } from "../api/types";
import { t } from "../language";
import { can, pathIn, useMine } from "./mine";
import classes from "./shell.module.css";

const PAGES: { label: string; page: string; needs: Ability; isOccasional?: true }[] = [
  { label: t("Faces"), page: "faces", needs: "view" },
  { label: t("Review"), page: "review", needs: "review" },
  { label: t("3D"), page: "3d", needs: "view" },
  { label: t("KPIs"), page: "kpis", needs: "see_kpis" },
  { label: t("Models"), page: "models", needs: "view" },
  { label: t("Survey"), page: "survey", needs: "view" },
  { label: t("Administration"), page: "admin", needs: "administer" },
  { label: t("Import labels"), page: "imports", needs: "review", isOccasional: true },
  { label: t("Exports"), page: "exports", needs: "view", isOccasional: true },
  { label: t("Status"), page: "status", needs: "administer", isOccasional: true },
];
const MOST_ON_A_TABLET = 4;

export function Navigation() {
  const mine = useMine();
  const open = useMatch("/mines/:mineId/:page/*")?.params.page;
  const isWide = useMediaQuery("(min-width: 1200px)", true, { getInitialValueInEffect: false });
  const pages = PAGES.filter(({ needs }) => can(mine, needs));
  const inBar = pages.filter(({ isOccasional }) => !isOccasional).slice(0, isWide ? undefined : MOST_ON_A_TABLET);
  const inMenu = pages.slice(inBar.length);
  return (
    <nav className={classes.navigation} aria-label={t("Pages")}>
      {inBar.map(({ label, page }) => (
        <NavLink key={page} to={pathIn(mine.id, page)} className={classes.link}>
          {label}
        </NavLink>
      ))}
      <Menu position="bottom-start" width={220}>
        <Menu.Target>
          <UnstyledButton
            className={classes.link}
            aria-label={t("More pages")}
            aria-current={inMenu.some(({ page }) => page === open) || undefined}
          >
            {t("More")}
            <IconChevronDown size={16} />
          </UnstyledButton>
        </Menu.Target>
        <Menu.Dropdown>
          {inMenu.map(({ label, page }) => (
            <Menu.Item key={page} component={Link} to={pathIn(mine.id, page)}>
              {label}
            </Menu.Item>
          ))}
        </Menu.Dropdown>
      </Menu>
    </nav>
  );
}
