import { VisuallyHidden } from "@mantine/core";

import { Section } from "../admin/Section";
import { answer, api, itemInMine } from "../api/client";
import type { Schemas } from "../api/types";
import { can, useMine } from "../app/mine";
import { t } from "../language";
import { Confirm } from "../ui/Confirm";
import { DialogButton } from "../ui/DialogButton";
import { ImportButton } from "./ImportButton";
import { Rows } from "./Rows";
import { Searched } from "./Searched";
import { coordinate, degrees } from "./words";

export function fetchStations(mineId: string, query: { search: string; limit: number }) {
  return answer(api.GET("/api/v1/mines/{mine_id}/survey/stations", { params: { path: { mine_id: mineId }, query } }));
}

export function Stations() {
  const mine = useMine();
  const head = [t("Station"), t("Easting"), t("Northing"), t("Elevation"), t("Azimuth"), t("Plunge")];
  const rowOf = (station: Schemas["Station"]) => ({
    key: station.id,
    cells: [
      station.name,
      ...[station.easting, station.northing, station.elevation].map(coordinate),
      ...[station.azimuth, station.plunge].map(degrees),
      can(mine, "map") && <Delete key="delete" station={station} />,
    ],
  });
  return (
    <Section
      about={t("Importing a station again revises it, and moves the faces that were placed from it.")}
      action={<ImportButton kind="stations" />}
    >
      <Searched
        label={t("Find a station")}
        none={{ title: t("No stations yet"), advice: t("Import the surveyor's list, as CSV or xlsx.") }}
        fetchPage={(query) => fetchStations(mine.id, query)}
      >
        {(stations) => (
          <Rows
            label={t("Stations")}
            head={[...head, <VisuallyHidden key="actions">{t("Actions")}</VisuallyHidden>]}
            numeric={[1, 2, 3, 4, 5, 6]}
            rows={stations.map(rowOf)}
          />
        )}
      </Searched>
    </Section>
  );
}

function Delete({ station: { id, name } }: { station: Schemas["Station"] }) {
  const mine = useMine();
  const send = () => answer(api.DELETE("/api/v1/mines/{mine_id}/survey/stations/{id}", itemInMine(mine.id, id)));
  return (
    <DialogButton
      label={t("Delete")}
      title={t("Delete station {name}", { name })}
      variant="subtle"
      color="gray"
      my={-6}
    >
      {(close) => (
        <Confirm action={t("Delete")} send={send} onDone={close}>
          {t("A station can be deleted as long as no face has been placed from it.")}
        </Confirm>
      )}
    </DialogButton>
  );
}
