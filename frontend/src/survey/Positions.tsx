import { Anchor, Badge, Box, Group, SegmentedControl } from "@mantine/core";
import { useState } from "react";
import { Link } from "react-router";

import { Section } from "../admin/Section";
import { answer, api } from "../api/client";
import type { Schemas } from "../api/types";
import { pathIn, useMine } from "../app/mine";
import { placeOf } from "../faces/states";
import { t } from "../language";
import { Empty } from "../ui/Empty";
import { amount } from "../ui/format";
import { useConventions } from "./conventions";
import { ImportButton } from "./ImportButton";
import { Paged } from "./Paged";
import { Rows } from "./Rows";
import { coordinate, degrees, METHODS } from "./words";

type Status = keyof Schemas["PositionCounts"];

const STATUSES: Record<Status, { label: string; none: string }> = {
  unplaced: { label: t("Not placed"), none: t("Faces that wait for a position are listed here.") },
  provisional: { label: t("Provisional"), none: t("No face is placed from the one before it.") },
  surveyed: { label: t("Surveyed"), none: t("Import a list of positions, or open a face and place it.") },
};

export function Positions() {
  const { id } = useMine();
  const [chosen, setChosen] = useState<Status>();
  const fetchPage = (page: object) => {
    const params = { path: { mine_id: id }, query: { ...page, status: chosen } };
    return answer(api.GET("/api/v1/mines/{mine_id}/survey/positions", { params }));
  };
  return (
    <Section
      about={t("A face joins the 3D model and the mine's exports once it is both accepted and placed.")}
      action={<ImportButton kind="positions" />}
    >
      <Paged of={["positions", chosen ?? ""]} fetchPage={fetchPage}>
        {({ status, counts, results }) => (
          <>
            <SegmentedControl
              value={chosen ?? status}
              onChange={setChosen}
              data={(Object.keys(STATUSES) as Status[]).map((value) => ({
                value,
                label: `${STATUSES[value].label} (${amount(counts[value])})`,
              }))}
            />
            {results.length ? (
              <Faces faces={results} />
            ) : (
              <Empty title={t("No faces here")} advice={STATUSES[status].none} />
            )}
          </>
        )}
      </Paged>
    </Section>
  );
}

function Faces({ faces }: { faces: Schemas["Position"][] }) {
  const { id } = useMine();
  const { metres_per_unit } = useConventions();
  const measures = [t("Easting"), t("Northing"), t("Elevation"), t("Azimuth"), t("Placed by")];
  const rows = faces.map(({ placement, ...face }) => ({
    key: face.id,
    cells: [
      <Group key="name" gap="xs" miw={100}>
        <Anchor component={Link} to={pathIn(id, `faces/${face.id}/survey`)} size="sm" py={12} my={-6}>
          {face.name}
        </Anchor>
        {face.is_accepted && !placement && <Badge color="teal">{t("Accepted")}</Badge>}
      </Group>,
      <Box key="heading" miw={90}>
        {placeOf(face)}
      </Box>,
      ...(placement
        ? [
            ...placement.frame.origin.map((value) => coordinate(value / metres_per_unit)),
            degrees(placement.frame.azimuth),
            METHODS[placement.method],
          ]
        : []),
    ],
  }));
  const head = [t("Face"), t("Heading"), ...(faces[0]?.placement ? measures : [])];
  return <Rows label={t("Face positions")} head={head} numeric={[2, 3, 4, 5]} rows={rows} />;
}
