import { Group, NativeSelect, Text } from "@mantine/core";
import { useForm } from "@mantine/form";

import { answer, api, itemInMine } from "../api/client";
import type { MapClass, Schemas } from "../api/types";
import { can, classesOf, useMine } from "../app/mine";
import { t } from "../language";
import { DialogButton } from "../ui/DialogButton";
import { Form } from "../ui/Form";

export function MixUps({ mixUps }: { mixUps: Schemas["MixUp"][] }) {
  const mine = useMine();
  return mixUps.map(({ class_ids, sentence }) => {
    const [one, other] = classesOf(mine, "domain").filter(({ class_id }) => class_ids.includes(class_id));
    return (
      <Group key={class_ids.join()} justify="space-between" gap="xs">
        <Text size="sm">{sentence}</Text>
        {can(mine, "administer") && one && other ? (
          <DialogButton label={t("Merge")} title={t("Merge {one} and {other}", { one: one.name, other: other.name })}>
            {(close) => <Merge one={one} other={other} close={close} />}
          </DialogButton>
        ) : (
          <Text size="sm" c="dimmed">
            {t("An administrator can merge them here.")}
          </Text>
        )}
      </Group>
    );
  });
}

function Merge({ one, other, close }: { one: MapClass; other: MapClass; close: () => void }) {
  const mine = useMine();
  const form = useForm({ initialValues: { stays: one.id } });
  const [stays, goes] = form.values.stays === one.id ? [one, other] : [other, one];
  const merge = () =>
    answer(
      api.POST("/api/v1/mines/{mine_id}/classes/{id}/merge", {
        ...itemInMine(mine.id, goes.id),
        body: { into: stays.class_id },
      }),
    );
  return (
    <Form form={form} action={t("Merge")} send={merge} onDone={close}>
      <NativeSelect
        label={t("The domain that stays")}
        data={[one, other].map(({ id, name }) => ({ value: id, label: name }))}
        {...form.getInputProps("stays")}
      />
      <Text size="sm">
        {t(
          "{goes} is retired, and from now on is learnt and drafted as {stays}. No map changes, and restoring it under Administration undoes the merge.",
          { goes: goes.name, stays: stays.name },
        )}{" "}
        {one.is_ore !== other.is_ore && t("One of them is ore and the other is waste.")}
      </Text>
    </Form>
  );
}
