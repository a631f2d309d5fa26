import { Button, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";

import { describeFace } from "../api/faces";
import type { FaceDetail } from "../api/types";
import { useMine } from "../app/mine";
import { t } from "../language";
import { amendNewFace } from "../offline/newFaces";
import { Form } from "../ui/Form";
import { PlaceFields, placeProblem } from "./PlaceFields";
import { wordsOfProposal } from "./Proposal";

interface Props {
  face: FaceDetail;
  /** It is only on this device so far. */
  isUnsent: boolean;
  close: () => void;
}

export function DescriptionForm({ face, isUnsent, close }: Props) {
  const mine = useMine();
  const { name, level, heading, proposal, photo } = face;
  const form = useForm({
    initialValues: { name, level, heading, taken_at: photo.taken_at ? clockTime(photo.taken_at, mine.time_zone) : "" },
    validate: { heading: (_, place) => placeProblem(place) },
  });
  const send = async ({ taken_at, ...names }: typeof form.values) => {
    if (isUnsent) return amendNewFace(face.id, { ...names, isRenamed: true, refusal: undefined });
    // The field has no seconds, so a time that nobody changed is not sent back.
    await describeFace(mine.id, face.id, { ...names, ...(form.isDirty("taken_at") && { taken_at: taken_at || null }) });
  };
  return (
    <Form form={form} action={t("Save")} send={send} onDone={close}>
      {proposal && (
        <Button variant="light" onClick={() => form.setValues(proposal)}>
          {wordsOfProposal(face)}
        </Button>
      )}
      <TextInput label={t("Name")} required maxLength={255} data-autofocus {...form.getInputProps("name")} />
      <PlaceFields level={form.getInputProps("level")} heading={form.getInputProps("heading")} />
      <TextInput
        disabled={isUnsent}
        type="datetime-local"
        label={t("Capture time")}
        description={t("On the mine's clock: {zone}", { zone: mine.time_zone })}
        {...form.getInputProps("taken_at")}
      />
    </Form>
  );
}

/** As a `datetime-local` field holds it. Swedish writes dates in ISO's order. */
function clockTime(time: string, timeZone: string): string {
  return new Date(time).toLocaleString("sv-SE", { dateStyle: "short", timeStyle: "short", timeZone }).replace(" ", "T");
}
