import { Checkbox, NumberInput, Select, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";

import type { Mine, Schemas } from "../api/types";
import { t } from "../language";
import { Form } from "../ui/Form";

/** A new mine has nobody yet to give a second opinion, so its form leaves that out. */
type Settings = Schemas["MineSettingsRequest"] & { time_zone: string };

interface Props {
  initial: Settings;
  action: string;
  send: (settings: Settings) => Promise<Mine>;
  onDone: (mine: Mine) => void;
}

export function MineForm({ initial, ...step }: Props) {
  const form = useForm({ initialValues: initial });
  const zones = new Set([initial.time_zone, "UTC", ...Intl.supportedValuesOf("timeZone")]);
  return (
    <Form form={form} {...step}>
      <TextInput label={t("Name")} required maxLength={100} {...form.getInputProps("name")} />
      <Select
        label={t("Time zone")}
        description={t("Times and the days of the KPIs follow it. Type a city to search.")}
        data={[...zones]}
        searchable
        allowDeselect={false}
        nothingFoundMessage={t("No time zone has that name.")}
        onFocusCapture={(event) => event.currentTarget.select()}
        {...form.getInputProps("time_zone")}
      />
      <NumberInput
        label={t("Train again after this many accepted maps")}
        description={t("0 is never. The new model goes live only if it beats the live one.")}
        required
        min={0}
        max={10_000}
        allowDecimal={false}
        {...form.getInputProps("retrain_after")}
      />
      {initial.second_opinion_percent !== undefined && (
        <NumberInput
          label={t("Second opinions, in % of accepted faces")}
          description={t("Picked at random, for another geologist to map from the bare photo. 0 is none.")}
          required
          min={0}
          max={100}
          allowDecimal={false}
          {...form.getInputProps("second_opinion_percent")}
        />
      )}
      <Checkbox
        label={t("Allow self-review")}
        description={t("For a lone geologist: a reviewer may accept a map that they submitted.")}
        {...form.getInputProps("allows_self_review", { type: "checkbox" })}
      />
    </Form>
  );
}
