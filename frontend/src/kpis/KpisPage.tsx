import { Alert, Paper, SegmentedControl, SimpleGrid } from "@mantine/core";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useSearchParams } from "react-router";

import { answer, api } from "../api/client";
import type { Schemas } from "../api/types";
import { useMine } from "../app/mine";
import { t } from "../language";
import { Definitions } from "../ui/Definitions";
import { Empty } from "../ui/Empty";
import { Figure } from "../ui/Figure";
import { percent } from "../ui/format";
import { Loaded } from "../ui/Loaded";
import { Page } from "../ui/Page";
import { AcceptanceChart, CycleChart } from "./Charts";
import { duration } from "./duration";

const PERIODS = [
  { value: "7", label: t("7 days") },
  { value: "30", label: t("30 days") },
  { value: "90", label: t("90 days") },
  { value: "365", label: t("1 year") },
];
const TERMS = {
  [t("Acceptance rate")]: t(
    "Acceptances as a share of all decisions. A map rejected once and then accepted counts twice.",
  ),
  [t("Mapping-cycle time")]: t(
    "From the photo being taken to the face's first acceptance. It runs from the upload instead if the camera gave no time, a later one, or one more than 3 days earlier.",
  ),
  [t("Median and 90th percentile")]: t("The times within which half of the faces, and nine in ten, were accepted."),
  [t("Open faces")]: t("Those that are not accepted now, whatever the period."),
  [t("Imported maps")]: t("They have no decisions, so they are left out."),
};

export function KpisPage() {
  const mine = useMine();
  const [search, setSearch] = useSearchParams();
  const days = PERIODS.find(({ value }) => value === search.get("days"))?.value ?? "30";
  const params = { path: { mine_id: mine.id }, query: { days: Number(days) } };
  const query = useQuery({
    queryKey: ["kpis", params],
    queryFn: () => answer(api.GET("/api/v1/mines/{mine_id}/kpis", { params })),
    placeholderData: keepPreviousData,
  });
  const choice = (
    <SegmentedControl
      aria-label={t("Period")}
      data={PERIODS}
      value={days}
      onChange={(next) => setSearch({ days: next })}
    />
  );
  return (
    <Page title={t("KPIs")} width={1280} controls={choice}>
      <Loaded query={query}>{(kpis) => <Report kpis={kpis} />}</Loaded>
      <Definitions
        title={t("How these are counted")}
        terms={{
          ...TERMS,
          [t("Days")]: t("They follow the mine's time zone, {zone}. A day with no decisions is a gap.", {
            zone: mine.time_zone,
          }),
        }}
      />
    </Page>
  );
}

function Report({ kpis }: { kpis: Schemas["Kpis"] }) {
  const { accepted, rejected, acceptance_rate, cycles, median_hours, p90_hours } = kpis.total;
  const decisions = accepted + rejected;
  const ofFaces = t("of {cycles, plural, one {# face} other {# faces}}", { cycles });
  return (
    <>
      {kpis.simulated_decisions > 0 && (
        <Alert color="gray" variant="outline" p="sm" style={{ borderStyle: "dashed" }}>
          {t(
            "Simulated: the demo made up {simulated, number} of the {decisions, plural, one {# decision} other {# decisions}} in this period.",
            { simulated: kpis.simulated_decisions, decisions },
          )}
        </Alert>
      )}
      <Paper p="md">
        <SimpleGrid cols={{ base: 2, sm: 4 }}>
          <Figure label={t("Acceptance rate")} value={percent(acceptance_rate)}>
            {t("{accepted, number} accepted, {rejected, number} rejected", { accepted, rejected })}
          </Figure>
          <Figure label={t("Cycle time, median")} value={duration(median_hours)}>
            {ofFaces}
          </Figure>
          <Figure label={t("Cycle time, 90th percentile")} value={duration(p90_hours)}>
            {ofFaces}
          </Figure>
          <Figure label={t("Open faces")} value={kpis.open_faces}>
            {t("not accepted yet")}
          </Figure>
        </SimpleGrid>
      </Paper>
      {decisions > 0 ? (
        <SimpleGrid cols={{ base: 1, md: 2 }}>
          <AcceptanceChart kpis={kpis} />
          <CycleChart kpis={kpis} />
        </SimpleGrid>
      ) : (
        <Empty
          title={t("No decisions in this period")}
          advice={t("Choose a longer one, or come back after the first review.")}
        />
      )}
    </>
  );
}
