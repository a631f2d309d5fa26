import { Button, Group, NativeSelect, Paper, Text } from "@mantine/core";
import { useForm } from "@mantine/form";
import { IconFileImport } from "@tabler/icons-react";
import { useState } from "react";
import { Link } from "react-router";

import { can, pathIn, useMine } from "../app/mine";
import { PlaceFields, placeProblem } from "../faces/PlaceFields";
import { t } from "../language";
import { notifyProblem } from "../ui/notify";
import { Chooser, DropAnywhere } from "./Chooser";
import { uploadQueue } from "./queue";
import { TakePhoto } from "./TakePhoto";
import { UploadList } from "./UploadList";
import type { Place } from "./UploadQueue";

export function AddPhotos({ isCore }: { isCore: boolean }) {
  const mine = useMine();
  const form = useForm<Place>({ initialValues: { level: "", heading: "" } });
  const [isSorted, setIsSorted] = useState(true);
  const coreSubject = isSorted ? "sorted" : "core";
  const checkPlace = () => {
    const problem = placeProblem(form.getValues());
    if (problem) form.setFieldError("heading", problem);
    return !problem;
  };
  const add = (files: File[]) => {
    if (!checkPlace()) {
      notifyProblem({ message: t("Name the heading, and then add the photos again.") });
    } else if (uploadQueue.add(mine.id, files, form.getValues(), isCore ? coreSubject : "faces") === 0) {
      notifyProblem({ message: t("There are no photos in that.") });
    }
  };
  return (
    <Paper component="section" aria-label={t("Add photos")} p="sm">
      <Group align="end" gap="sm">
        {isCore ? (
          <NativeSelect
            label={t("Their labels")}
            data={[
              { value: "sorted", label: t("Each folder is named after its domain") },
              { value: "core", label: t("I will draw them") },
            ]}
            value={coreSubject}
            onChange={(event) => setIsSorted(event.currentTarget.value === "sorted")}
          />
        ) : (
          <PlaceFields level={form.getInputProps("level")} heading={form.getInputProps("heading")} width={140} />
        )}
        {!isCore && <TakePhoto place={form.getValues()} checkPlace={checkPlace} />}
        <Chooser label={t("Choose photos")} onChosen={add} />
        <Chooser label={t("Choose a folder")} onChosen={add} folder />
        <Text size="sm" c="dimmed" lh="var(--target)">
          {t("or drop them anywhere on this page")}
        </Text>
        {can(mine, "review") && (
          <Button
            component={Link}
            to={pathIn(mine.id, "imports")}
            variant="default"
            ml="auto"
            leftSection={<IconFileImport size={20} />}
          >
            {t("Import labels")}
          </Button>
        )}
      </Group>
      <UploadList />
      <DropAnywhere label={t("Drop photos to add them to {mine}", { mine: mine.name })} onDrop={add} />
    </Paper>
  );
}
