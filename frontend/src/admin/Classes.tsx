import { Button, Table } from "@mantine/core";
import { useMutation } from "@tanstack/react-query";

import type { MapClass } from "../api/types";
import { classesOf, classWithId, useMine } from "../app/mine";
import { t } from "../language";
import { ClassName } from "../ui/ClassName";
import { DialogButton } from "../ui/DialogButton";
import { Empty } from "../ui/Empty";
import { notifyProblem } from "../ui/notify";
import { ClassForm, POLICIES, updateClass } from "./ClassForm";
import { Listing, RowActions, Section } from "./Section";

const WORDS = {
  domain: {
    about: t("The kinds of rock that geologists map. A retired domain stays on its maps, but nobody can draw it."),
    add: t("Add domain"),
    detail: t("Ore or waste"),
  },
  object: {
    about: t("Things on a face that are not geology. A retired class stays on its maps, but nobody can draw it."),
    add: t("Add object class"),
    detail: t("Rock under its box"),
  },
};

export function Classes({ kind }: { kind: MapClass["kind"] }) {
  const classes = classesOf(useMine(), kind);
  const { about, add, detail } = WORDS[kind];
  const adder = (
    <DialogButton label={add} variant="filled">
      {(close) => <ClassForm kind={kind} close={close} />}
    </DialogButton>
  );
  return (
    <Section about={about} action={adder}>
      {classes.length > 0 ? (
        <Listing head={[t("Name"), t("Code"), detail]}>
          {classes.map((each) => (
            <ClassRow key={each.id} mapClass={each} />
          ))}
        </Listing>
      ) : (
        <Empty
          title={t("No domains yet")}
          advice={t("Add those that can be told apart by eye on a face. Then add people.")}
        />
      )}
    </Section>
  );
}

function ClassRow({ mapClass }: { mapClass: MapClass }) {
  const mine = useMine();
  const { id, kind, name, code, colour, is_ore, policy, retired, merged_into } = mapClass;
  const heir = merged_into && classWithId(mine, kind, merged_into);
  const retiredName = heir
    ? t("{name} (merged into {other})", { name, other: heir.name })
    : t("{name} (retired)", { name });
  const toggle = useMutation({
    mutationFn: () => updateClass(mine.id, id, { retired: !retired }),
    onError: notifyProblem,
  });
  const worth = is_ore ? t("Ore") : t("Waste");
  return (
    <Table.Tr c={retired ? "dimmed" : undefined}>
      <Table.Td>
        <ClassName name={retired ? retiredName : name} colour={colour} />
      </Table.Td>
      <Table.Td>{code}</Table.Td>
      <Table.Td>{kind === "domain" ? worth : POLICIES[policy]}</Table.Td>
      <RowActions>
        <DialogButton label={t("Edit")} title={t("Edit {name}", { name })} variant="subtle">
          {(close) => <ClassForm kind={kind} existing={mapClass} close={close} />}
        </DialogButton>
        <Button
          variant="subtle"
          color="gray"
          aria-label={retired ? t("Restore {name}", { name }) : t("Retire {name}", { name })}
          loading={toggle.isPending}
          onClick={() => toggle.mutate()}
        >
          {retired ? t("Restore") : t("Retire")}
        </Button>
      </RowActions>
    </Table.Tr>
  );
}
