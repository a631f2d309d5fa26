import { Checkbox, NativeSelect, Paper, SimpleGrid } from "@mantine/core";
import { useForm } from "@mantine/form";

import { useMine } from "../app/mine";
import { t } from "../language";
import { Form } from "../ui/Form";
import { type Format, FORMATS, PURPOSES } from "./formats";
import { startExport } from "./queries";
import { type Place, useFirstPlace, usePlaces } from "./usePlaces";

const FORMAT_OPTIONS = Object.entries(PURPOSES).map(([purpose, group]) => ({
  group,
  items: Object.entries(FORMATS)
    .filter(([, format]) => format.purpose === purpose)
    .map(([value, { name }]) => ({ value, label: name })),
}));

export function ExportForm() {
  const mine = useMine();
  const form = useForm({
    initialValues: {
      place: JSON.stringify(useFirstPlace()),
      format: "csv" as Format,
      down: "negative",
      with_photos: true,
      with_model: true,
      with_unaccepted: false,
    },
  });
  const { purpose, holds, hasSurfaces } = FORMATS[form.values.format];
  const send = ({ place, down, ...choices }: typeof form.values) =>
    startExport(mine.id, { ...(JSON.parse(place) as Place), ...choices, down_is_negative: down === "negative" });
  return (
    <Paper component="section" aria-label={t("New export")} p="md">
      <Form form={form} action={t("Export")} send={send}>
        <SimpleGrid cols={{ base: 1, xs: 2 }}>
          <NativeSelect label={t("What to export")} data={usePlaces()} {...form.getInputProps("place")} />
          <NativeSelect
            label={t("Format")}
            description={purpose === "mine" ? `${holds} ${t("Faces that are not placed are left out.")}` : holds}
            inputWrapperOrder={["label", "input", "description", "error"]}
            data={FORMAT_OPTIONS}
            {...form.getInputProps("format")}
          />
          {form.values.format === "csv" && (
            <NativeSelect
              label={t("A downward dip in the survey table")}
              data={[
                { value: "negative", label: t("Is negative (-90 is straight down)") },
                { value: "positive", label: t("Is positive (90 is straight down)") },
              ]}
              {...form.getInputProps("down")}
            />
          )}
        </SimpleGrid>
        {hasSurfaces && (
          <Checkbox
            label={t("Include the 3D model's surfaces")}
            {...form.getInputProps("with_model", { type: "checkbox" })}
          />
        )}
        {purpose === "labels" && (
          <Checkbox label={t("Include the photos")} {...form.getInputProps("with_photos", { type: "checkbox" })} />
        )}
        <Checkbox
          label={t("Add maps that are not accepted, marked so")}
          {...form.getInputProps("with_unaccepted", { type: "checkbox" })}
        />
      </Form>
    </Paper>
  );
}
