import { Group } from "@mantine/core";

import { useIsOffline } from "../api/connection";
import { can, pathIn, useMine } from "../app/mine";
import { t } from "../language";
import { UnsentFaces } from "../offline/UnsentFaces";
import { WaitingOpinions } from "../opinions/WaitingOpinions";
import { Page } from "../ui/Page";
import { AddPhotos } from "../uploads/AddPhotos";
import { FaceFinder } from "./FaceFinder";
import { FilterLink } from "./FilterLink";
import { addressOf, useFilters } from "./filters";
import { WaitingForYou } from "./WaitingForYou";

export function FacesPage() {
  const mine = useMine();
  const canMap = can(mine, "map");
  const isOffline = useIsOffline();
  const { kind, work } = useFilters().filters;
  const isCore = kind === "core";
  const views = (
    <Group component="nav" aria-label={t("Views")} gap={2}>
      <FilterLink to={addressOf({})} isCurrent={!kind && !work} label={t("Whole mine")} />
      {canMap && <FilterLink to={addressOf({ work: "mine" })} isCurrent={!kind && !!work} label={t("My work")} />}
      <FilterLink to={addressOf({ kind: "core" })} isCurrent={isCore} label={t("Core and hand samples")} />
      <FilterLink to={pathIn(mine.id, "opinions")} isCurrent={false} label={t("Second opinions")} />
    </Group>
  );
  return (
    <Page title={isCore ? t("Core and hand samples") : t("Faces")} width={1800} controls={!isOffline && views}>
      {canMap && <AddPhotos key={String(isCore)} isCore={isCore} />}
      <UnsentFaces />
      {!isOffline && canMap && !kind && !work && <WaitingForYou />}
      {canMap && !kind && <WaitingOpinions />}
      {!isOffline && <FaceFinder />}
    </Page>
  );
}
