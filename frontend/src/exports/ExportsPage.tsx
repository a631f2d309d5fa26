import { Stack, Title } from "@mantine/core";
import { useLocation } from "react-router";

import { t } from "../language";
import { Empty } from "../ui/Empty";
import { Loaded } from "../ui/Loaded";
import { Page } from "../ui/Page";
import { ExportForm } from "./ExportForm";
import { ExportRow } from "./ExportRow";
import { useExports } from "./queries";

export function ExportsPage() {
  const { pathname, search } = useLocation();
  return (
    <Page title={t("Exports")} width={920}>
      <ExportForm key={pathname + search} />
      <Loaded query={useExports()}>
        {({ results }) =>
          results.length === 0 ? (
            <Empty
              title={t("No exports yet")}
              advice={t("Choose a format above. The zip is made in the background, and waits for you here.")}
            />
          ) : (
            <>
              <Title order={2}>{t("Your exports")}</Title>
              <Stack component="ul" aria-label={t("Your exports")} gap="xs" m={0} p={0}>
                {results.map((made) => (
                  <ExportRow key={made.id} made={made} />
                ))}
              </Stack>
            </>
          )
        }
      </Loaded>
    </Page>
  );
}
