import { Alert } from "@mantine/core";
import { useForm } from "@mantine/form";

import { EmailInput } from "../account/fields";
import { t } from "../language";
import { Form } from "../ui/Form";
import { useOwnEmail } from "./queries";

interface Props {
  email: string;
  save: (values: { email: string }) => Promise<unknown>;
  close: () => void;
}

export function EmailForm({ email, save, close }: Props) {
  const form = useForm({ initialValues: { email } });
  const isOff = useOwnEmail().data?.is_set_up === false;
  return (
    <Form form={form} action={t("Save")} send={save} onDone={close}>
      <EmailInput
        description={t("Each new entry of the inbox is sent here too. Leave it empty for no e-mail.")}
        data-autofocus
        {...form.getInputProps("email")}
      />
      {isOff && <Alert color="yellow">{t("This site sends no e-mail until it is given a mail server.")}</Alert>}
    </Form>
  );
}
