import { Button, CopyButton, Group, NativeSelect, Stack, Textarea, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import { useState } from "react";

import { answer, api } from "../api/client";
import { t } from "../language";
import { Form } from "../ui/Form";

const LIFETIMES = [
  ...[30, 90, 365].map((days) => ({ value: String(days), label: t("In {days} days", { days }) })),
  { value: "", label: t("Never") },
];

export function NewToken({ close }: { close: () => void }) {
  const [secret, setSecret] = useState<string>();
  const form = useForm({ initialValues: { name: "", days: "365" } });
  if (secret) return <Secret secret={secret} close={close} />;
  const send = ({ name, days }: typeof form.values) =>
    answer(api.POST("/api/v1/tokens", { body: { name, days: days ? Number(days) : null } }));
  return (
    <Form form={form} action={t("Make token")} send={send} onDone={(made) => setSecret(made.secret)}>
      <TextInput
        label={t("Name")}
        description={t("What it is for.")}
        maxLength={100}
        required
        data-autofocus
        {...form.getInputProps("name")}
      />
      <NativeSelect label={t("Expires")} data={LIFETIMES} {...form.getInputProps("days")} />
    </Form>
  );
}

function Secret({ secret, close }: { secret: string; close: () => void }) {
  return (
    <Stack>
      <Textarea
        label={t("Your token")}
        description={t("Copy it now. It will not be shown again.")}
        value={secret}
        readOnly
        autoFocus
        onFocus={(event) => event.currentTarget.select()}
        styles={{ input: { fontFamily: "var(--mantine-font-family-monospace)" } }}
      />
      <Group grow>
        {/* On plain HTTP a page has no clipboard, and the token stands selected for Ctrl+C. */}
        {window.isSecureContext && (
          <CopyButton value={secret}>
            {({ copied, copy }) => <Button onClick={copy}>{copied ? t("Copied") : t("Copy")}</Button>}
          </CopyButton>
        )}
        <Button variant="default" onClick={close}>
          {t("Done")}
        </Button>
      </Group>
    </Stack>
  );
}
