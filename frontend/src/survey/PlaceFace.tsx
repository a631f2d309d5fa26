import { Alert, Button, NativeSelect, Paper, Stack } from "@mantine/core";
import { useForm } from "@mantine/form";
import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";

import { answer, api, onFace } from "../api/client";
import { hasCode } from "../api/errors";
import type { FaceDetail, Schemas } from "../api/types";
import { can, useMine } from "../app/mine";
import { t } from "../language";
import { notifyDone } from "../ui/notify";
import { ControlPointFields } from "./ControlPointFields";
import { measurementFrom, NOWHERE, placingFrom, type Spot } from "./placing";
import { AdvanceFields, PointFields, StationFields } from "./PlacingFields";
import classes from "./survey.module.css";
import { SurveyPhoto } from "./SurveyPhoto";
import { choicesOf, METHODS } from "./words";

const FIELDS = {
  station: StationFields,
  point: PointFields,
  control_points: ControlPointFields,
  advance: AdvanceFields,
};

interface Props {
  face: FaceDetail;
  /** The newest version, from which the form starts even where it took the face out of the grid. */
  last: Schemas["PlacementVersion"] | undefined;
  /** The face before it is placed, so that one press can place this one. */
  canAdvance: boolean;
  /** What stands above the form. */
  children: ReactNode;
}

export function PlaceFace({ face, last, canAdvance, children }: Props) {
  const mine = useMine();
  const place = useMutation({
    mutationFn: (body: Schemas["PlacingRequest"]) =>
      answer(api.PUT("/api/v1/mines/{mine_id}/faces/{face_id}/placement", { ...onFace(mine.id, face.id), body })),
    onSuccess: () => notifyDone(t("The face is placed.")),
  });
  const form = useForm({
    initialValues: placingFrom(last?.inputs ?? { method: canAdvance ? "advance" : "station" }),
    // A doubt was about the numbers as they were, so it must not be confirmed for others.
    onValuesChange: () => place.isError && place.reset(),
  });
  const { method, anchor, spot, points } = form.values;
  const Fields = FIELDS[method];
  const send = (is_confirmed: boolean) => place.mutate({ ...measurementFrom(form.getValues()), is_confirmed });
  const hasSpot = anchor === "spot" && (method === "station" || method === "point");
  const isMarking = can(mine, "map") && (hasSpot || method === "control_points");
  const isDoubtful = hasCode(place.error, "doubtful");

  function mark(marked: Spot, index?: number) {
    if (hasSpot) form.setFieldValue("spot", marked);
    else if (index === undefined) form.insertListItem("points", { ...NOWHERE, ...marked });
    else form.replaceListItem("points", index, { ...(points[index] ?? NOWHERE), ...marked });
  }

  return (
    <div className={classes.columns}>
      <SurveyPhoto
        face={face}
        placement={last?.is_current ? last : undefined}
        spots={hasSpot ? [spot] : method === "control_points" ? points : []}
        onMark={isMarking ? mark : undefined}
      />
      <Stack>
        {children}
        {can(mine, "map") && (
          <Paper component="form" p="md" onSubmit={form.onSubmit(() => send(false))}>
            <Stack gap="sm">
              <NativeSelect label={t("Place it by")} data={choicesOf(METHODS)} {...form.getInputProps("method")} />
              <Fields form={form} />
              {place.error && <Alert color={isDoubtful ? "yellow" : "red"}>{place.error.message}</Alert>}
              {isDoubtful && (
                <Button variant="default" onClick={() => send(true)}>
                  {t("It is right: place it anyway")}
                </Button>
              )}
              <Button type="submit" loading={place.isPending}>
                {t("Place the face")}
              </Button>
            </Stack>
          </Paper>
        )}
      </Stack>
    </div>
  );
}
