import { Group, NativeSelect, Paper, SimpleGrid, Stack, Text, Title } from "@mantine/core";
import { useForm } from "@mantine/form";

import { can, useMine } from "../app/mine";
import { PlaceFields, placeProblem } from "../faces/PlaceFields";
import { t } from "../language";
import { Figure } from "../ui/Figure";
import { Form } from "../ui/Form";
import { choiceOf, suggested } from "./choices";
import { ClassTable } from "./ClassTable";
import { type Preview, startImport } from "./queries";

interface Values {
  kind: "face" | "core";
  level: string;
  heading: string;
  targets: string[];
}

export function PreviewForm({ id, preview }: { id: string; preview: Preview }) {
  const mine = useMine();
  const isFolders = preview.formats.includes("folders");
  const hasLabels = ({ kind }: Pick<Values, "kind">) => preview.classes.length > 0 && (!isFolders || kind === "core");
  const form = useForm<Values>({
    initialValues: {
      kind: isFolders && preview.classes.some(({ class_id }) => class_id) ? "core" : "face",
      level: "",
      heading: "",
      targets: preview.classes.map((found) => suggested(found, can(mine, "administer"))),
    },
    validate: { heading: (_, values) => placeProblem(values) },
  });
  const start = ({ targets, ...filing }: Values) => {
    const classes = hasLabels(filing) ? preview.classes.map((found, row) => choiceOf(found, targets[row] ?? "")) : [];
    return startImport(mine.id, id, { ...filing, classes });
  };
  const isLabelled = hasLabels(form.values);
  const formats = preview.formats.map((name) => (name === "masks" ? t("masks") : name)).join(", ");

  const figures = (
    <SimpleGrid cols={3}>
      <Figure label={t("Photos")} value={preview.photos}>
        {preview.matched > 0 && t("{count} of them are the mine's own, found by name", { count: preview.matched })}
      </Figure>
      <Figure label={t("With labels")} value={isLabelled ? preview.labelled : 0}>
        {isLabelled && (isFolders ? t("From the names of their folders") : formats)}
      </Figure>
      <Figure label={t("Problems")} value={preview.problems} />
    </SimpleGrid>
  );
  if (preview.photos === 0) return <Paper p="lg">{figures}</Paper>;
  return (
    <Paper p="lg">
      <Form
        form={form}
        send={start}
        action={t("{count, plural, one {Import # photo} other {Import # photos}}", { count: preview.photos })}
      >
        {figures}
        <Group align="start" gap="sm">
          <NativeSelect
            label={t("They show")}
            data={[
              { value: "face", label: t("Faces") },
              {
                value: "core",
                label: isFolders ? t("Core or samples, in a folder for each rock") : t("Core and hand samples"),
              },
            ]}
            {...form.getInputProps("kind")}
          />
          <PlaceFields level={form.getInputProps("level")} heading={form.getInputProps("heading")} width={160} />
        </Group>
        {isLabelled && (
          <Stack gap="xs">
            <Title order={2}>{t("Match their classes to the mine's")}</Title>
            <ClassTable classes={preview.classes} inputOf={(row) => form.getInputProps(`targets.${row}`)} />
            <Text size="sm" c="dimmed">
              {t("The labels are accepted at once, signed by you, and teach the next model.")}{" "}
              {!can(mine, "administer") && t("Only an administrator can add a class.")}
            </Text>
          </Stack>
        )}
      </Form>
    </Paper>
  );
}
