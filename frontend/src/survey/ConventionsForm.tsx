import { Alert, Fieldset, NativeSelect, Paper, SimpleGrid, Text, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";

import { answer, api, inMine } from "../api/client";
import { can, classesOf, useMine } from "../app/mine";
import { t } from "../language";
import { Form } from "../ui/Form";
import { notifyDone } from "../ui/notify";
import { symbolOf, useConventions } from "./conventions";
import { NumberField } from "./NumberField";
import { numberIn, typed } from "./typedNumbers";
import { choicesOf, DILUTIONS } from "./words";

const UNITS = { metres: t("Metres"), feet: t("International feet"), us_feet: t("US survey feet") };
const DENSITY_UNIT = "t/m³";

export function ConventionsForm() {
  const mine = useMine();
  const { grid_name, units, width, advance, densities, dilution_definition } = useConventions();
  const domains = classesOf(mine, "domain").filter(({ merged_into }) => !merged_into);
  const form = useForm({
    initialValues: {
      ...{ grid_name, units, dilution_definition, width: typed(width), advance: typed(advance) },
      byDomain: Object.fromEntries(domains.map(({ class_id }) => [class_id, typed(densities[class_id])])),
    },
  });
  const unit = symbolOf(form.values.units);
  const densityInput = (classId: number) => form.getInputProps(`byDomain.${classId}`);

  function send({ byDomain, ...values }: typeof form.values) {
    const given = Object.entries(byDomain).filter(([, text]) => text.trim());
    const body = {
      ...values,
      width: numberIn(values.width) ?? null,
      advance: numberIn(values.advance) ?? null,
      densities: Object.fromEntries(given.map(([id, text]) => [id, numberIn(text) ?? 0])),
    };
    return answer(api.PATCH("/api/v1/mines/{mine_id}/survey/conventions", { ...inMine(mine.id), body }));
  }

  return (
    <Paper p="md" maw={720}>
      <Fieldset variant="unstyled" disabled={!can(mine, "administer")}>
        {!can(mine, "administer") && <Text mb="md">{t("An administrator can change these.")}</Text>}
        <Form form={form} action={t("Save")} send={send} onDone={() => notifyDone(t("The settings are saved."))}>
          <SimpleGrid cols={2}>
            <TextInput label={t("Name of the grid")} maxLength={100} {...form.getInputProps("grid_name")} />
            <NativeSelect label={t("Units")} data={choicesOf(UNITS)} {...form.getInputProps("units")} />
            <NumberField label={t("Usual width of a face")} unit={unit} {...form.getInputProps("width")} />
            <NumberField label={t("Usual advance")} unit={unit} {...form.getInputProps("advance")} />
          </SimpleGrid>
          {form.values.units !== units && (
            <Alert color="yellow">
              {t("Coordinates keep their numbers and are read in the new units, so every placed face moves.")}
            </Alert>
          )}
          <NativeSelect
            label={t("Dilution")}
            data={choicesOf(DILUTIONS)}
            {...form.getInputProps("dilution_definition")}
          />
          <Fieldset legend={t("Densities")} variant="unstyled">
            <SimpleGrid cols={{ base: 2, sm: 3 }} style={{ alignItems: "end" }}>
              {domains.map(({ class_id, name }) => (
                <NumberField
                  key={class_id}
                  label={name}
                  unit={DENSITY_UNIT}
                  rightSectionWidth={52}
                  {...densityInput(class_id)}
                />
              ))}
            </SimpleGrid>
            <Text size="sm" c="dimmed" mt="xs">
              {t("A face with a domain that has no density is weighted by area alone, and says so.")}
            </Text>
          </Fieldset>
        </Form>
      </Fieldset>
    </Paper>
  );
}
