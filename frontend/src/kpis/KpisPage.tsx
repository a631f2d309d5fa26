import { Alert, Paper, SegmentedControl, SimpleGrid } from "@mantine/core";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useSearchParams } from "react-router";

import { answer, api } from "../api/client";
import type { Schemas } from "../api/types";
import { useMine } from "../app/mine";
import { Definitions } from "../ui/Definitions";
import { Empty } from "../ui/Empty";
import { Figure } from "../ui/Figure";
import { count, percent } from "../ui/format";
import { Loaded } from "../ui/Loaded";
import { Page } from "../ui/Page";
import { AcceptanceChart, CycleChart } from "./Charts";
import { duration } from "./duration";

const PERIODS = [
  { value: "7", label: "7 days" },
  { value: "30", label: "30 days" },
  { value: "90", label: "90 days" },
  { value: "365", label: "1 year" },
];
const TERMS = {
  "Acceptance rate": "is acceptances as a share of all decisions. A map rejected once and then accepted counts twice.",
  "Mapping-cycle time":
    "runs from the photo being taken to the face's first acceptance. It runs from the upload instead if the camera " +
    "gave no time, a later one, or one more than 3 days earlier.",
  "The median and the 90th percentile": "are the times within which half of the faces, and nine in ten, were accepted.",
  "Open faces": "are those that are not accepted now, whatever the period.",
  "Imported maps": "have no decisions, so they are left out.",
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
    <SegmentedControl aria-label="Period" data={PERIODS} value={days} onChange={(next) => setSearch({ days: next })} />
  );
  return (
    <Page title="KPIs" width={1280} controls={choice}>
      <Loaded query={query}>{(kpis) => <Report kpis={kpis} />}</Loaded>
      <Definitions
        title="How these are counted"
        terms={{ ...TERMS, Days: `follow the mine's time zone, ${mine.time_zone}. A day with no decisions is a gap.` }}
      />
    </Page>
  );
}

function Report({ kpis }: { kpis: Schemas["Kpis"] }) {
  const { accepted, rejected, acceptance_rate, cycles, median_hours, p90_hours } = kpis.total;
  const decisions = accepted + rejected;
  return (
    <>
      {kpis.simulated_decisions > 0 && (
        <Alert color="gray" variant="outline" p="sm" style={{ borderStyle: "dashed" }}>
          Simulated: the demo made up {kpis.simulated_decisions} of the {count(decisions, "decision")} in this period.
        </Alert>
      )}
      <Paper p="md">
        <SimpleGrid cols={{ base: 2, sm: 4 }}>
          <Figure label="Acceptance rate" value={percent(acceptance_rate)}>
            {accepted} accepted, {rejected} rejected
          </Figure>
          <Figure label="Cycle time, median" value={duration(median_hours)}>
            of {count(cycles, "face")}
          </Figure>
          <Figure label="Cycle time, 90th percentile" value={duration(p90_hours)}>
            of {count(cycles, "face")}
          </Figure>
          <Figure label="Open faces" value={kpis.open_faces}>
            not accepted yet
          </Figure>
        </SimpleGrid>
      </Paper>
      {decisions > 0 ? (
        <SimpleGrid cols={{ base: 1, md: 2 }}>
          <AcceptanceChart kpis={kpis} />
          <CycleChart kpis={kpis} />
        </SimpleGrid>
      ) : (
        <Empty title="No decisions in this period" advice="Choose a longer one, or come back after the first review." />
      )}
    </>
  );
}
