import { Button } from "@mantine/core";
import { Link, useRouteError } from "react-router";

import { messageOf } from "../api/errors";
import { t } from "../language";
import { Empty } from "../ui/Empty";

export function NoSuchPlace({ title }: { title: string }) {
  return (
    <Empty title={title} advice={t("Check the address, or ask an administrator.")}>
      <Button component={Link} to="/">
        {t("Go to your work")}
      </Button>
    </Empty>
  );
}

export function NotFoundPage() {
  return <NoSuchPlace title={t("There is no such page")} />;
}

/** Also what a page that stayed open through an upgrade shows, since the files that it asks for are gone. */
export function CrashPage() {
  return (
    <Empty title={t("This page could not be shown")} advice={messageOf(useRouteError())}>
      <Button onClick={() => location.reload()}>{t("Reload")}</Button>
    </Empty>
  );
}
