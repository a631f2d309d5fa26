import { Text, Textarea } from "@mantine/core";
import { isNotEmpty, useForm } from "@mantine/form";
import type { ReactNode } from "react";

import { t } from "../language";
import { Form } from "../ui/Form";
import { LONGEST_TEXT } from "../ui/limits";

export interface Outcomes {
  onDone: () => void;
  onRefused: (error: Error) => void;
}

interface Props extends Outcomes {
  action: string;
  send: (values: { reason: string }) => Promise<unknown>;
  children: ReactNode;
}

/** The body of a dialog that says what a step does to an accepted map, and asks why it is taken. */
export function ReasonForm({ children, ...step }: Props) {
  const form = useForm({ initialValues: { reason: "" }, validate: { reason: isNotEmpty(t("Give the reason.")) } });
  return (
    <Form form={form} {...step}>
      <Text size="sm">{children}</Text>
      <Textarea
        label={t("Reason")}
        description={t("It stays in the history of this face.")}
        rows={4}
        maxLength={LONGEST_TEXT}
        withAsterisk
        data-autofocus
        {...form.getInputProps("reason")}
      />
    </Form>
  );
}
