import { Button, Group, Textarea } from "@mantine/core";
import { useForm } from "@mantine/form";
import { useMutation } from "@tanstack/react-query";
import { useNavigate } from "react-router";

import { answer, api, onFace } from "../api/client";
import { pathIn, useMine } from "../app/mine";
import { fetchFaces, REVIEW_QUEUE } from "../faces/faceList";
import { t } from "../language";
import { DialogButton } from "../ui/DialogButton";
import { Form } from "../ui/Form";
import { notifyDone } from "../ui/notify";
import { explainRefusal, type OpenMap } from "./openMap";

export function Decision({ open, revision }: { open: OpenMap; revision: string }) {
  const { face } = open;
  const mine = useMine();
  const navigate = useNavigate();
  const moveOn = async (outcome: string) => {
    notifyDone(outcome);
    // The decision stands even if the queue cannot be read, and the Review page will say so.
    const queue = (await fetchFaces(mine.id, REVIEW_QUEUE).catch(() => null))?.results ?? [];
    // Onwards, so that a face which the reviewer passed over does not come up after every other one.
    const next = queue.find(({ created_at }) => new Date(created_at) >= new Date(face.created_at)) ?? queue[0];
    const page = next ? `faces/${next.id}` : "review";
    await navigate(pathIn(mine.id, page), { state: queue.map(({ id }) => id), replace: true });
  };

  const target = onFace(mine.id, face.id);
  const accept = useMutation({
    mutationFn: () =>
      answer(api.POST("/api/v1/mines/{mine_id}/faces/{face_id}/accept", { ...target, body: { revision } })),
    onSuccess: () => moveOn(t("{name} is accepted.", { name: face.name })),
    onError: (error) => explainRefusal(open, error),
  });
  const reject = (values: { reason: string }) =>
    answer(api.POST("/api/v1/mines/{mine_id}/faces/{face_id}/reject", { ...target, body: { revision, ...values } }));
  const form = useForm({
    initialValues: { reason: "" },
    validate: { reason: (reason) => (reason.trim() ? null : t("Say what needs to change.")) },
  });
  return (
    <Group grow gap="xs">
      <DialogButton label={t("Reject")} disabled={accept.isPending}>
        {() => (
          <Form
            form={form}
            action={t("Reject and send back")}
            send={reject}
            onRefused={(error) => explainRefusal(open, error)}
            onDone={() => void moveOn(t("{name} is rejected.", { name: face.name }))}
          >
            <Textarea
              label={t("Reason")}
              description={t("The geologist sees this beside the map.")}
              rows={4}
              maxLength={2000}
              withAsterisk
              data-autofocus
              {...form.getInputProps("reason")}
            />
          </Form>
        )}
      </DialogButton>
      <Button loading={accept.isPending} onClick={() => accept.mutate()}>
        {t("Accept")}
      </Button>
    </Group>
  );
}
