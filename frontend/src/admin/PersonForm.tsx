import { Checkbox, NativeSelect, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import { useState } from "react";

import { EmailInput, NewPasswordInput, UsernameInput } from "../account/fields";
import { answer, api, inMine } from "../api/client";
import type { Schemas } from "../api/types";
import { useMine } from "../app/mine";
import { t } from "../language";
import { Form } from "../ui/Form";
import { ROLE_CHOICES } from "./roles";

type NewPerson = Schemas["NewPersonRequest"];

export function PersonForm({ close }: { close: () => void }) {
  const mine = useMine();
  const [hasAccount, setHasAccount] = useState(false);
  const form = useForm<NewPerson>({
    initialValues: { username: "", name: "", role: "geologist", password: "", email: "" },
  });
  const send = (values: NewPerson) => {
    const body = hasAccount ? { ...values, password: undefined, email: undefined } : values;
    return answer(api.POST("/api/v1/mines/{mine_id}/people", { ...inMine(mine.id), body }));
  };
  return (
    <Form form={form} action={t("Add")} send={send} onDone={close}>
      <UsernameInput autoComplete="off" data-autofocus {...form.getInputProps("username")} />
      <NativeSelect label={t("Role")} data={ROLE_CHOICES} {...form.getInputProps("role")} />
      <Checkbox
        label={t("They have an account on this site already")}
        checked={hasAccount}
        onChange={(event) => setHasAccount(event.currentTarget.checked)}
      />
      {!hasAccount && (
        <>
          <TextInput label={t("Full name")} autoComplete="off" {...form.getInputProps("name")} />
          <EmailInput autoComplete="off" {...form.getInputProps("email")} />
          <NewPasswordInput label={t("Password")} {...form.getInputProps("password")} />
        </>
      )}
    </Form>
  );
}
