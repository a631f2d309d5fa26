import { Stack, Title } from "@mantine/core";

import { answer, api, onFace } from "../api/client";
import type { Schemas } from "../api/types";
import { useMine } from "../app/mine";
import { t } from "../language";
import { moment } from "../ui/format";
import { useConventions } from "./conventions";
import { Paged } from "./Paged";
import { Rows } from "./Rows";
import { CAUSES, coordinate, degrees, METHODS } from "./words";

export function fetchPlacements(mineId: string, faceId: string, query: { limit: number }) {
  const params = { ...onFace(mineId, faceId).params, query };
  return answer(api.GET("/api/v1/mines/{mine_id}/faces/{face_id}/placements", { params }));
}

export function PlacementHistory({ faceId }: { faceId: string }) {
  const { id, time_zone } = useMine();
  const { metres_per_unit } = useConventions();
  const head = [
    t("When"),
    t("Change"),
    t("By whom"),
    t("Placed by"),
    t("Easting"),
    t("Northing"),
    t("Elevation"),
    t("Azimuth"),
  ];
  const rowOf = ({ id: key, created_at, cause, author, method, frame }: Schemas["PlacementVersion"]) => {
    const position = [
      METHODS[method],
      ...frame.origin.map((value) => coordinate(value / metres_per_unit)),
      degrees(frame.azimuth),
    ];
    return {
      key,
      cells: [
        moment(created_at, time_zone),
        CAUSES[cause],
        author,
        ...(cause === "removed" ? position.map(() => "") : position),
      ],
    };
  };
  return (
    <Stack component="section" gap="xs">
      <Title order={2}>{t("History of its position")}</Title>
      <Paged of={["placements", faceId]} size={10} fetchPage={(page) => fetchPlacements(id, faceId, page)}>
        {({ results }) => (
          <Rows label={t("History of its position")} head={head} numeric={[4, 5, 6, 7]} rows={results.map(rowOf)} />
        )}
      </Paged>
    </Stack>
  );
}
