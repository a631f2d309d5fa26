import { Group, Paper, Stack, Text, Title } from "@mantine/core";
import { useMutation } from "@tanstack/react-query";
import { useNavigate } from "react-router";

import { pathIn, useMine } from "../app/mine";
import { t } from "../language";
import { notifyProblem } from "../ui/notify";
import { Chooser, DropAnywhere } from "../uploads/Chooser";
import { type Chosen, piecesOf } from "./pieces";
import { beginImport } from "./queries";
import { Sending } from "./Sending";

export function ChooseFiles() {
  const mine = useMine();
  const navigate = useNavigate();
  const { mutate } = useMutation({
    mutationFn: async (files: Chosen[]) => {
      const { name, pieces } = piecesOf(files);
      if (pieces.length === 0) throw new Error(t("There are no files in that."));
      const { id } = await beginImport(mine.id, name);
      void new Sending(mine.id, id, pieces).run();
      await navigate(pathIn(mine.id, `imports/${id}`));
    },
    onError: notifyProblem,
  });
  return (
    <Paper p="lg">
      <Stack gap="sm">
        <Title order={2}>{t("Bring labels from another tool")}</Title>
        <Text>
          {t(
            "Choose a zip or a folder with photos and their labels: labelme, COCO, CVAT, YOLO, Pascal VOC, masks, Label Studio, or a folder for each rock type. Labels alone go to the mine's photos of the same names.",
          )}
        </Text>
        <Text c="dimmed">{t("You will see what was found, and match its classes, before anything is added.")}</Text>
        <Group gap="sm">
          <Chooser label={t("Choose a zip or files")} onChosen={mutate} />
          <Chooser label={t("Choose a folder")} onChosen={mutate} folder />
          <Text size="sm" c="dimmed">
            {t("or drop them anywhere on this page")}
          </Text>
        </Group>
      </Stack>
      <DropAnywhere label={t("Drop a zip or a folder to import it")} onDrop={mutate} />
    </Paper>
  );
}
