import "./print.css";

import { Alert, Button, Group, Stack } from "@mantine/core";
import { IconPrinter } from "@tabler/icons-react";
import { keepPreviousData, useQuery } from "@tanstack/react-query";

import { answer, api } from "../api/client";
import { useMine } from "../app/mine";
import { t } from "../language";
import { Definitions } from "../ui/Definitions";
import { DialogButton } from "../ui/DialogButton";
import { Empty } from "../ui/Empty";
import { Loaded } from "../ui/Loaded";
import { Page } from "../ui/Page";
import { queryOf, useAddress } from "./address";
import { Alerts } from "./Alerts";
import { CycleSection } from "./CycleSection";
import { generalTerms } from "./definitions";
import { DraftSection } from "./DraftSection";
import { ExportMenu } from "./ExportMenu";
import { FacesDialog } from "./FacesDialog";
import { FilterBar } from "./FilterBar";
import { FlowSection } from "./FlowSection";
import { Headlines } from "./Headlines";
import { ReviewSection } from "./ReviewSection";
import { SeriesTable } from "./SeriesTable";
import { TargetsForm } from "./TargetsForm";
import type { Kpis } from "./words";

export function KpisPage() {
  const mine = useMine();
  const { filters } = useAddress();
  const params = { path: { mine_id: mine.id }, query: queryOf(filters) };
  const query = useQuery({
    queryKey: ["kpis", params],
    queryFn: () => answer(api.GET("/api/v1/mines/{mine_id}/kpis", { params })),
    placeholderData: keepPreviousData,
    // A year that is being typed goes through 0002, 0020 and 0202.
    enabled: ![filters.start, filters.end].some((day) => day?.startsWith("0")),
  });
  return (
    <Page title={t("KPIs")} width={1280} controls={query.data && <Actions kpis={query.data} />}>
      <FilterBar kpis={query.data} />
      <Loaded query={query}>{(kpis) => <Report kpis={kpis} isStale={query.isPlaceholderData} />}</Loaded>
    </Page>
  );
}

function Actions({ kpis }: { kpis: Kpis }) {
  return (
    <Group gap="xs" className="not-printed">
      <DialogButton label={t("Targets")}>{(close) => <TargetsForm kpis={kpis} onDone={close} />}</DialogButton>
      <ExportMenu />
      <Button variant="default" leftSection={<IconPrinter size={18} aria-hidden />} onClick={() => print()}>
        {t("Print")}
      </Button>
    </Group>
  );
}

function Report({ kpis, isStale }: { kpis: Kpis; isStale: boolean }) {
  const mine = useMine();
  const decisions = kpis.total.acceptance.of;
  return (
    <Stack className="kpi-report" aria-busy={isStale} opacity={isStale ? 0.6 : 1}>
      {kpis.is_simulated && (
        <Alert color="gray" variant="outline" p="sm" c="dimmed" style={{ borderStyle: "dashed" }}>
          {kpis.simulated_decisions > 0
            ? t(
                "Simulated: the demo made up {simulated, number} of the {decisions, plural, one {# decision} other {# decisions}} in this period.",
                { simulated: kpis.simulated_decisions, decisions },
              )
            : t("Simulated: the demo made up some of these faces.")}
        </Alert>
      )}
      <Alerts kpis={kpis} />
      <Headlines kpis={kpis} />
      {decisions === 0 && (
        <Empty
          title={t("No decisions in this period")}
          advice={t("Choose a longer one or fewer filters, or come back after the first review.")}
        />
      )}
      <ReviewSection kpis={kpis} />
      <CycleSection kpis={kpis} />
      <FlowSection kpis={kpis} />
      <DraftSection kpis={kpis} />
      <SeriesTable kpis={kpis} />
      <Definitions title={t("For every figure")} terms={generalTerms(mine.time_zone)} />
      <FacesDialog kpis={kpis} />
    </Stack>
  );
}
