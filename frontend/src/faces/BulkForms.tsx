import { Text } from "@mantine/core";
import { useForm } from "@mantine/form";

import type { Face } from "../api/types";
import { useMine } from "../app/mine";
import { t } from "../language";
import { usePendingFaces } from "../offline/pending";
import { Confirm } from "../ui/Confirm";
import { Form } from "../ui/Form";
import type { Place } from "../uploads/UploadQueue";
import { actOn, moveTo, type Outcome } from "./bulk";
import { PlaceFields } from "./PlaceFields";

interface Props {
  faces: Face[];
  onDone: (outcome: Outcome) => void;
}

export function MoveForm({ faces, onDone }: Props) {
  const mine = useMine();
  const form = useForm<Place>({
    initialValues: { level: "", heading: "" },
    validate: { heading: (heading) => (heading.trim() ? null : t("Name the heading.")) },
  });
  return (
    <Form
      form={form}
      action={t("{count, plural, one {Move # face} other {Move # faces}}", { count: faces.length })}
      send={(place) => moveTo(mine.id, place, faces)}
      onDone={onDone}
    >
      <PlaceFields
        level={form.getInputProps("level")}
        heading={{ ...form.getInputProps("heading"), placeholder: "" }}
      />
      <Text size="sm" c="dimmed">
        {t("A level or a heading that the mine does not have yet is created.")}
      </Text>
    </Form>
  );
}

export function SubmitForm({ faces, onDone }: Props) {
  const mine = useMine();
  const pending = usePendingFaces();
  const submit = async (): Promise<Outcome> => {
    // The server's copy of such a map is older than what the user drew.
    const isHeld = ({ id }: Face) => pending.some(({ faceId }) => faceId === id);
    const message = t("This device has changes to this map that the server lacks. Open it to submit it.");
    const held = faces.filter(isHeld).map(({ id }) => ({ id, code: "unsent", message }));
    const ready = faces.filter((face) => !isHeld(face));
    const { done, refused } = await actOn(mine.id, "submit", ready);
    return { done, refused: [...held, ...refused] };
  };
  return (
    <Confirm
      action={t("{count, plural, one {Submit # map} other {Submit # maps}}", { count: faces.length })}
      send={submit}
      onDone={onDone}
    >
      {t("Each map goes to review as it stands, even a draft that nobody has corrected. It cannot be changed there.")}
    </Confirm>
  );
}
