import { Button, Paper, Text } from "@mantine/core";
import { Link, useNavigate } from "react-router";

import { useUser } from "../account/session";
import { answer, api } from "../api/client";
import { NoSuchPlace } from "../app/ErrorPages";
import { pathIn, useMines } from "../app/mine";
import { Shell } from "../app/Shell";
import { t } from "../language";
import { Page } from "../ui/Page";
import { MineForm } from "./MineForm";

export function NewMinePage() {
  const navigate = useNavigate();
  const user = useUser();
  // Read here, the list is refreshed before the new mine opens, and so holds it.
  const isFirst = useMines().data?.length === 0;
  return (
    <Shell>
      {user.is_site_administrator ? (
        <Page
          title={isFirst ? t("Create your first mine") : t("New mine")}
          width={560}
          controls={
            !isFirst && (
              <Button component={Link} to="/" variant="default">
                {t("Cancel")}
              </Button>
            )
          }
        >
          <Text c="dimmed">{t("A mine has its own domains, people, faces and models.")}</Text>
          <Paper p="md">
            <MineForm
              initial={{
                name: "",
                time_zone: Intl.DateTimeFormat().resolvedOptions().timeZone,
                allows_self_review: false,
                retrain_after: 0,
              }}
              action={t("Create mine")}
              send={(body) => answer(api.POST("/api/v1/mines", { body }))}
              onDone={(mine) => void navigate(pathIn(mine.id))}
            />
          </Paper>
        </Page>
      ) : (
        <NoSuchPlace title={t("Only a site administrator can create a mine")} />
      )}
    </Shell>
  );
}
