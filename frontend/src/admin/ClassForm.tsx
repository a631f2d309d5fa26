import { Checkbox, ColorInput, NativeSelect, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";

import { answer, api, inMine, itemInMine } from "../api/client";
import type { MapClass, Schemas } from "../api/types";
import { useMine } from "../app/mine";
import { t } from "../language";
import { Form } from "../ui/Form";

export const POLICIES: Record<MapClass["policy"], string> = {
  mask: t("Hidden from learning, and marked as inferred"),
  downweight: t("Counts less in learning and in scores"),
  flag: t("Counts in full; a draft flags the box for checking"),
};

const BLANK = { name: "", code: "", colour: "", is_ore: false, policy: "flag" } as const;

export function updateClass(mineId: string, id: string, body: Schemas["PatchedClassDetailsRequest"]) {
  return answer(api.PATCH("/api/v1/mines/{mine_id}/classes/{id}", { ...itemInMine(mineId, id), body }));
}

interface Props {
  kind: MapClass["kind"];
  existing?: MapClass;
  close: () => void;
}

export function ClassForm({ kind, existing, close }: Props) {
  const mine = useMine();
  const { name, code, colour, is_ore, policy } = existing ?? BLANK;
  const form = useForm({ initialValues: { name, code, colour, is_ore, policy } });
  const send = (values: typeof form.values) => {
    const body = { ...values, code: values.code || undefined, colour: values.colour || undefined };
    if (existing) return updateClass(mine.id, existing.id, body);
    return answer(api.POST("/api/v1/mines/{mine_id}/classes", { ...inMine(mine.id), body: { ...body, kind } }));
  };
  return (
    <Form form={form} action={existing ? t("Save") : t("Add")} send={send} onDone={close}>
      <TextInput label={t("Name")} required maxLength={100} data-autofocus {...form.getInputProps("name")} />
      <TextInput
        label={t("Code")}
        placeholder={code || t("Made from the name")}
        maxLength={12}
        {...form.getInputProps("code")}
      />
      <ColorInput
        label={t("Colour")}
        placeholder={colour || t("The next colour-blind-safe one")}
        withEyeDropper={false}
        // Below, the picker would cover the button that saves.
        popoverProps={{ position: "top-start" }}
        {...form.getInputProps("colour")}
      />
      {kind === "domain" ? (
        <Checkbox label={t("This domain is ore")} {...form.getInputProps("is_ore", { type: "checkbox" })} />
      ) : (
        <NativeSelect
          label={t("Rock under its box")}
          data={Object.entries(POLICIES).map(([value, label]) => ({ value, label }))}
          {...form.getInputProps("policy")}
        />
      )}
    </Form>
  );
}
