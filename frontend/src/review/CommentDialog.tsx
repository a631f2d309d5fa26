import { Button, Modal, Stack, Textarea } from "@mantine/core";
import { useForm } from "@mantine/form";

import { t } from "../language";
import { LONGEST_TEXT } from "../ui/limits";

export function CommentDialog({ onPin, onClose }: { onPin: (text: string) => void; onClose: () => void }) {
  const form = useForm({
    initialValues: { text: "" },
    validate: { text: (text) => (text.trim() ? null : t("Say what needs to change.")) },
  });
  return (
    <Modal opened onClose={onClose} title={t("Pin a comment")} closeOnClickOutside={false}>
      <form onSubmit={form.onSubmit(({ text }) => onPin(text.trim()))}>
        <Stack>
          <Textarea
            label={t("Comment")}
            rows={3}
            maxLength={LONGEST_TEXT}
            data-autofocus
            {...form.getInputProps("text")}
          />
          <Button type="submit">{t("Pin it")}</Button>
        </Stack>
      </form>
    </Modal>
  );
}
