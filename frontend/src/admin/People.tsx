import { NativeSelect, Table } from "@mantine/core";
import { useForm } from "@mantine/form";
import { useMutation, useQuery } from "@tanstack/react-query";

import { NewPasswordInput } from "../account/fields";
import { useUser } from "../account/session";
import { answer, api, inMine, itemInMine } from "../api/client";
import type { Role, Schemas } from "../api/types";
import { useMine } from "../app/mine";
import { EmailForm } from "../inbox/EmailForm";
import { t } from "../language";
import { Confirm } from "../ui/Confirm";
import { Definitions } from "../ui/Definitions";
import { DialogButton } from "../ui/DialogButton";
import { Empty } from "../ui/Empty";
import { Form } from "../ui/Form";
import { Loaded } from "../ui/Loaded";
import { notifyDone, notifyProblem } from "../ui/notify";
import { PersonForm } from "./PersonForm";
import { ROLE_CHOICES, ROLES } from "./roles";
import { Listing, RowActions, Section } from "./Section";

const PERSON = "/api/v1/mines/{mine_id}/people/{id}";

type Update = (body: Schemas["PatchedPersonDetailsRequest"]) => Promise<Schemas["Person"]>;

export function People() {
  const mine = useMine();
  const query = useQuery({
    queryKey: ["people", mine.id],
    queryFn: () => answer(api.GET("/api/v1/mines/{mine_id}/people", inMine(mine.id))),
  });
  const adder = (
    <DialogButton label={t("Add person")} variant="filled">
      {(close) => <PersonForm close={close} />}
    </DialogButton>
  );
  return (
    <Section
      about={t("Each person has one role in this mine. Site administrators can open every mine.")}
      action={adder}
    >
      <Loaded query={query}>
        {(people) =>
          people.length > 0 ? (
            <Listing head={[t("Name"), t("Username"), t("E-mail address"), t("Role")]}>
              {people.map((person) => (
                <PersonRow key={person.id} person={person} />
              ))}
            </Listing>
          ) : (
            <Empty
              title={t("No people yet")}
              advice={t("Add a geologist to map faces, and a reviewer to accept their maps.")}
            />
          )
        }
      </Loaded>
      <Definitions title={t("Roles")} terms={Object.fromEntries(ROLES.map(({ label, does }) => [label, does]))} />
    </Section>
  );
}

function PersonRow({ person: { id, user, email, role } }: { person: Schemas["Person"] }) {
  const mine = useMine();
  const canSetPassword = useUser().is_site_administrator;
  const update: Update = (body) => answer(api.PATCH(PERSON, { ...itemInMine(mine.id, id), body }));
  const changeRole = useMutation({
    mutationFn: update,
    onSuccess: () => notifyDone(t("The role of {name} is changed.", { name: user.name })),
    onError: notifyProblem,
  });
  return (
    <Table.Tr>
      <Table.Td>{user.name}</Table.Td>
      <Table.Td>{user.username}</Table.Td>
      <Table.Td>
        <DialogButton
          label={email || t("Add address")}
          title={t("{address}: e-mail for {name}", { address: email || t("Add address"), name: user.name })}
          variant="subtle"
          fw={400}
          td="underline"
          px="xs"
          ml={-10}
          maw="20vw"
        >
          {(close) => <EmailForm email={email} save={update} close={close} />}
        </DialogButton>
      </Table.Td>
      <Table.Td w={200} miw={170}>
        <NativeSelect
          aria-label={t("Role of {name}", { name: user.name })}
          data={ROLE_CHOICES}
          value={changeRole.isPending ? changeRole.variables.role : role}
          onChange={(event) => changeRole.mutate({ role: event.currentTarget.value as Role })}
        />
      </Table.Td>
      <RowActions>
        {canSetPassword && (
          <DialogButton
            label={t("Set password")}
            title={t("Set password for {name}", { name: user.name })}
            variant="subtle"
          >
            {(close) => <PasswordForm update={update} close={close} />}
          </DialogButton>
        )}
        <DialogButton label={t("Remove")} title={t("Remove {name}", { name: user.name })} variant="subtle" color="gray">
          {(close) => (
            <Confirm
              action={t("Remove")}
              send={() => answer(api.DELETE(PERSON, itemInMine(mine.id, id)))}
              onDone={close}
            >
              {t("{name} will no longer be able to open {mine}. Their maps and decisions stay.", {
                name: user.name,
                mine: mine.name,
              })}
            </Confirm>
          )}
        </DialogButton>
      </RowActions>
    </Table.Tr>
  );
}

function PasswordForm({ update, close }: { update: Update; close: () => void }) {
  const form = useForm({ initialValues: { password: "" } });
  const onDone = () => {
    close();
    notifyDone(t("The password is set."));
  };
  return (
    <Form form={form} action={t("Set password")} send={update} onDone={onDone}>
      <NewPasswordInput label={t("New password")} data-autofocus {...form.getInputProps("password")} />
    </Form>
  );
}
