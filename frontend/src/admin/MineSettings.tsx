import { Button, Group, Paper } from "@mantine/core";
import { Link } from "react-router";

import { useUser } from "../account/session";
import { answer, api, inMine } from "../api/client";
import { useMine } from "../app/mine";
import { t } from "../language";
import { notifyDone } from "../ui/notify";
import { MineForm } from "./MineForm";

export function MineSettings() {
  const { id, name, time_zone, allows_self_review, retrain_after, second_opinion_percent } = useMine();
  const user = useUser();
  return (
    <Group align="start" justify="space-between">
      <Paper p="md" w={520}>
        <MineForm
          initial={{ name, time_zone, allows_self_review, retrain_after, second_opinion_percent }}
          action={t("Save")}
          send={(body) => answer(api.PATCH("/api/v1/mines/{mine_id}", { ...inMine(id), body }))}
          onDone={() => notifyDone(t("The settings are saved."))}
        />
      </Paper>
      {user.is_site_administrator && (
        <Button component={Link} to="/new-mine" variant="default">
          {t("New mine")}
        </Button>
      )}
    </Group>
  );
}
