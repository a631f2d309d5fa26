import { Tabs } from "@mantine/core";
import { useNavigate, useParams } from "react-router";

import { pathIn, useMine } from "../app/mine";
import { Audit } from "../audit/Audit";
import { t } from "../language";
import { Page } from "../ui/Page";
import { Classes } from "./Classes";
import { MineSettings } from "./MineSettings";
import { People } from "./People";

const TABS = [
  { value: "domains", label: t("Domains"), content: <Classes kind="domain" /> },
  { value: "objects", label: t("Object classes"), content: <Classes kind="object" /> },
  { value: "people", label: t("People"), content: <People /> },
  { value: "mine", label: t("Mine"), content: <MineSettings /> },
  { value: "audit", label: t("Audit"), content: <Audit /> },
];

export function AdminPage() {
  const mine = useMine();
  const navigate = useNavigate();
  const { tab } = useParams();
  return (
    <Page title={t("Administration")}>
      <Tabs
        value={TABS.find(({ value }) => value === tab)?.value ?? "domains"}
        onChange={(next) => void navigate(pathIn(mine.id, `admin/${next}`))}
        keepMounted={false}
      >
        <Tabs.List>
          {TABS.map(({ value, label }) => (
            <Tabs.Tab key={value} value={value}>
              {label}
            </Tabs.Tab>
          ))}
        </Tabs.List>
        {TABS.map(({ value, content }) => (
          <Tabs.Panel key={value} value={value} pt="md">
            {content}
          </Tabs.Panel>
        ))}
      </Tabs>
    </Page>
  );
}
