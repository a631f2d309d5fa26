import { Button, Table, Text } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";

import { Listing, RowActions, Section } from "../admin/Section";
import { answer, api } from "../api/client";
import type { Schemas } from "../api/types";
import { useMine } from "../app/mine";
import { t } from "../language";
import { Confirm } from "../ui/Confirm";
import { DialogButton } from "../ui/DialogButton";
import { Empty } from "../ui/Empty";
import { dayOf, moment } from "../ui/format";
import { Loaded } from "../ui/Loaded";
import { Page } from "../ui/Page";
import { NewToken } from "./NewToken";

export function TokensPage() {
  const query = useQuery({ queryKey: ["tokens"], queryFn: () => answer(api.GET("/api/v1/tokens")) });
  const reference = (
    <Button component="a" href="/api/v1/docs" target="_blank" variant="default">
      {t("API reference")}
    </Button>
  );
  const maker = (
    <DialogButton label={t("New token")} variant="filled">
      {(close) => <NewToken close={close} />}
    </DialogButton>
  );
  return (
    <Page title={t("API tokens")} controls={reference} width={920}>
      <Section about={t("A script that holds a token can do all that you can, in each of your mines.")} action={maker}>
        <Loaded query={query}>
          {(tokens) =>
            tokens.length > 0 ? (
              <Listing head={[t("Name"), t("Made"), t("Last used"), t("Expires")]}>
                {tokens.map((token) => (
                  <TokenRow key={token.id} token={token} />
                ))}
              </Listing>
            ) : (
              <Empty
                title={t("No tokens yet")}
                advice={t("Make one for each script that adds photos or fetches maps, so that each can be revoked.")}
              />
            )
          }
        </Loaded>
      </Section>
    </Page>
  );
}

function TokenRow({ token }: { token: Schemas["Token"] }) {
  const { id, name, ending, created_at, last_used_at, expires_at, is_expired } = token;
  const { time_zone } = useMine();
  const expiry = expires_at ? dayOf(expires_at, time_zone) : t("Never");
  const revoke = () => answer(api.DELETE("/api/v1/tokens/{id}", { params: { path: { id } } }));
  return (
    <Table.Tr>
      <Table.Td style={{ overflowWrap: "anywhere" }}>
        {name}
        <Text size="xs" c="dimmed">
          {t("Ends in {ending}", { ending })}
        </Text>
      </Table.Td>
      <Table.Td>{dayOf(created_at, time_zone)}</Table.Td>
      <Table.Td>{last_used_at ? moment(last_used_at, time_zone) : t("Never")}</Table.Td>
      <Table.Td>{is_expired ? t("Expired") : expiry}</Table.Td>
      <RowActions>
        <DialogButton label={t("Revoke")} title={t("Revoke {name}", { name })} variant="subtle" color="gray">
          {(close) => (
            <Confirm action={t("Revoke")} send={revoke} onDone={close}>
              {t("Scripts that hold this token stop working at once. This cannot be undone.")}
            </Confirm>
          )}
        </DialogButton>
      </RowActions>
    </Table.Tr>
  );
}
