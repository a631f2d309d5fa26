import { NumberInput, SimpleGrid, Text } from "@mantine/core";
import { useForm } from "@mantine/form";

import { answer, api, inMine } from "../api/client";
import { useMine } from "../app/mine";
import { t } from "../language";
import { Form } from "../ui/Form";
import { boundOf, HEADLINE_NAMES, HEADLINES } from "./headlines";
import type { Kpis } from "./words";

/** A number field holds text while it is empty. */
type Typed = Record<string, number | string>;

export function TargetsForm({ kpis: { targets, headlines }, onDone }: { kpis: Kpis; onDone: () => void }) {
  const mine = useMine();
  const typed = HEADLINE_NAMES.map((name) => {
    const target = targets[name] ?? null;
    return [name, target === null ? "" : Number((target * HEADLINES[name].measure.scale).toFixed(6))] as const;
  });
  const form = useForm<Typed>({
    initialValues: { ...Object.fromEntries(typed), quick_seconds: targets.quick_seconds ?? "" },
  });
  const send = (values: Typed) => {
    const stored = HEADLINE_NAMES.map(
      (name) => [name, values[name] === "" ? null : Number(values[name]) / HEADLINES[name].measure.scale] as const,
    );
    const body = { ...Object.fromEntries(stored), quick_seconds: Number(values.quick_seconds) };
    return answer(api.PUT("/api/v1/mines/{mine_id}/kpis/targets", { ...inMine(mine.id), body }));
  };
  const amount = { allowNegative: false, hideControls: true, rightSectionWidth: 44 };
  return (
    <Form form={form} action={t("Save")} send={send} onDone={onDone}>
      <Text size="sm" c="dimmed">
        {t("They hold for the whole mine. Leave one empty for no target.")}
      </Text>
      <SimpleGrid cols={2} style={{ alignItems: "end" }} verticalSpacing="xs">
        {HEADLINE_NAMES.map((name) => {
          const { label, measure } = HEADLINES[name];
          return (
            <NumberInput
              key={name}
              label={label}
              description={headlines[name] && boundOf(headlines[name])}
              rightSection={measure.unit}
              max={measure.max}
              {...amount}
              {...form.getInputProps(name)}
            />
          );
        })}
      </SimpleGrid>
      <NumberInput
        label={t("An acceptance is too quick under this many seconds")}
        required
        {...amount}
        {...form.getInputProps("quick_seconds")}
      />
    </Form>
  );
}
