import { Button, Modal, Radio, Stack, Textarea } from "@mantine/core";
import { useForm } from "@mantine/form";

import { t } from "../language";
import { LONGEST_TEXT } from "../ui/limits";
import { REJECTION_REASONS, type RejectionReason } from "./reasons";

interface Props {
  comments: number;
  isSending: boolean;
  onReject: (why: { category: RejectionReason; reason: string }) => void;
  onClose: () => void;
}

const ROW = { body: { minHeight: "var(--target)", alignItems: "center" }, labelWrapper: { flex: 1 } };

export function RejectDialog({ comments, isSending, onReject, onClose }: Props) {
  const form = useForm<{ category: RejectionReason | ""; reason: string }>({
    initialValues: { category: "", reason: "" },
    validate: {
      category: (category) => (category ? null : t("Choose a reason.")),
      reason: (reason, { category }) =>
        category === "other" && !reason.trim() && comments === 0 ? t("Say what needs to change.") : null,
    },
  });
  return (
    <Modal opened onClose={onClose} title={t("Reject")} closeOnClickOutside={false}>
      <form onSubmit={form.onSubmit(({ category, reason }) => (category ? onReject({ category, reason }) : undefined))}>
        <Stack>
          <Radio.Group label={t("Reason")} {...form.getInputProps("category")}>
            {Object.entries(REJECTION_REASONS).map(([value, label], index) => (
              <Radio key={value} {...{ value, label }} styles={ROW} data-autofocus={index === 0 || undefined} />
            ))}
          </Radio.Group>
          <Textarea
            label={t("Details")}
            description={t(
              "{comments, plural, =0 {The geologist sees this beside the map.} one {The geologist sees this, and # comment on the photo.} other {The geologist sees this, and # comments on the photo.}}",
              { comments },
            )}
            rows={3}
            maxLength={LONGEST_TEXT}
            {...form.getInputProps("reason")}
          />
          <Button type="submit" loading={isSending}>
            {t("Reject and send back")}
          </Button>
        </Stack>
      </form>
    </Modal>
  );
}
