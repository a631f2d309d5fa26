import { Button, Pagination, Paper, SimpleGrid } from "@mantine/core";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { Link } from "react-router";

import { answer, api } from "../api/client";
import { can, pathIn, useMine } from "../app/mine";
import { t } from "../language";
import { Empty } from "../ui/Empty";
import { Figure } from "../ui/Figure";
import { Loaded } from "../ui/Loaded";
import { Page } from "../ui/Page";
import { AgreementTable } from "./AgreementTable";
import { Meanings } from "./Meanings";
import { WaitingOpinions } from "./WaitingOpinions";

export function AgreementsPage() {
  const mine = useMine();
  const [offset, setOffset] = useState(0);
  const params = { path: { mine_id: mine.id }, query: { offset } };
  const query = useQuery({
    queryKey: ["agreements", params],
    queryFn: () => answer(api.GET("/api/v1/mines/{mine_id}/opinions", { params })),
    placeholderData: keepPreviousData,
  });
  return (
    <Page title={t("Second opinions")}>
      {can(mine, "map") && <WaitingOpinions />}
      <Loaded query={query}>
        {({ counts, results, page_size: size }) => (
          <>
            <Paper p="md">
              <SimpleGrid cols={{ base: 2, sm: 4 }}>
                <Figure label={t("Finished opinions")} value={counts.finished} />
                <Figure label={t("Still to be mapped")} value={counts.waiting} />
                <Figure label={t("Declined")} value={counts.declined}>
                  {t("Each was passed on.")}
                </Figure>
                <Figure label={t("Nobody to ask")} value={counts.unassigned}>
                  {t("Everybody who maps had worked on the face, or had declined it.")}
                </Figure>
              </SimpleGrid>
            </Paper>
            {counts.finished === 0 ? (
              <NoneFinished />
            ) : (
              <>
                <AgreementTable agreements={results} />
                <Pagination
                  total={Math.ceil(counts.finished / size)}
                  value={offset / size + 1}
                  onChange={(page) => setOffset((page - 1) * size)}
                />
                <Meanings />
              </>
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}

function NoneFinished() {
  const mine = useMine();
  const share = mine.second_opinion_percent;
  const advice = share
    ? t("{share}% of newly accepted faces go to a second geologist, who finds them on the Faces page.", { share })
    : t("An administrator can send a share of accepted faces to a second geologist, to see how far people agree.");
  return (
    <Empty title={t("No second opinion is finished yet")} advice={advice}>
      {!share && can(mine, "administer") && (
        <Button component={Link} to={pathIn(mine.id, "admin/mine")}>
          {t("Set the share")}
        </Button>
      )}
    </Empty>
  );
}
