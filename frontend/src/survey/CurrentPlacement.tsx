import { Group, Paper, Text } from "@mantine/core";

import { answer, api, onFace } from "../api/client";
import type { Schemas } from "../api/types";
import { can, useMine } from "../app/mine";
import { t } from "../language";
import { Confirm } from "../ui/Confirm";
import { DialogButton } from "../ui/DialogButton";
import { lengthIn } from "../ui/units";
import { useConventions } from "./conventions";
import { coordinate, degrees } from "./words";

export function CurrentPlacement({ faceId, placement }: { faceId: string; placement: Schemas["PlacementVersion"] }) {
  const mine = useMine();
  const { unit, grid_name } = useConventions();
  const { frame, misfit, previous_name, inputs } = placement;
  const position = frame.origin.map((value, axis) => `${"ENZ"[axis]}\u00a0${coordinate(value / unit.metres)}`);
  const facts = [
    grid_name,
    t("looking {azimuth}", { azimuth: degrees(frame.azimuth) }),
    previous_name && t("from {name}", { name: previous_name }),
    // Any four points fit a homography, so only a fifth tests it.
    misfit !== null &&
      (inputs.points?.length ?? 0) > 4 &&
      t("points fit within {length}", { length: lengthIn(unit, misfit) }),
  ];
  const remove = () => answer(api.DELETE("/api/v1/mines/{mine_id}/faces/{face_id}/placement", onFace(mine.id, faceId)));
  return (
    <Paper p="md" role="group" aria-label={t("Position")}>
      <Group justify="space-between" wrap="nowrap">
        <div>
          <Text fw={600}>{position.join(" · ")}</Text>
          <Text size="sm" c="dimmed">
            {facts.filter(Boolean).join(", ")}
          </Text>
        </div>
        {can(mine, "map") && (
          <DialogButton label={t("Remove")} title={t("Remove the position")} flex="none">
            {(close) => (
              <Confirm action={t("Remove")} send={remove} onDone={close}>
                {t(
                  "The face leaves the 3D model, with any that are placed provisionally from it. Its map stays as it is.",
                )}
              </Confirm>
            )}
          </DialogButton>
        )}
      </Group>
    </Paper>
  );
}
