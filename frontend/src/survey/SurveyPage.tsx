import { Tabs } from "@mantine/core";
import { useNavigate, useParams } from "react-router";

import { pathIn, useMine } from "../app/mine";
import { t } from "../language";
import { Generated } from "../ui/Generated";
import { Page } from "../ui/Page";
import { Assays } from "./Assays";
import { ConventionsForm } from "./ConventionsForm";
import { Positions } from "./Positions";
import { Stations } from "./Stations";
import { WithConventions } from "./WithConventions";

const TABS = {
  positions: { label: t("Face positions"), Content: Positions },
  stations: { label: t("Stations"), Content: Stations },
  assays: { label: t("Assays"), Content: Assays },
  grid: { label: t("Grid and densities"), Content: ConventionsForm },
};

export function SurveyPage() {
  const mine = useMine();
  const navigate = useNavigate();
  const { tab = "" } = useParams();
  const shown = Object.hasOwn(TABS, tab) ? (tab as keyof typeof TABS) : "positions";
  const { Content } = TABS[shown];
  return (
    <Page title={t("Survey")} controls={mine.is_generated && <Generated />}>
      <Tabs value={shown} onChange={(next) => void navigate(pathIn(mine.id, `survey/${next}`))}>
        <Tabs.List>
          {Object.entries(TABS).map(([value, { label }]) => (
            <Tabs.Tab key={value} value={value}>
              {label}
            </Tabs.Tab>
          ))}
        </Tabs.List>
        <Tabs.Panel value={shown} pt="md">
          <WithConventions>
            <Content key={mine.id} />
          </WithConventions>
        </Tabs.Panel>
      </Tabs>
    </Page>
  );
}
