import { Button, Table } from "@mantine/core";
import { useMutation } from "@tanstack/react-query";

import type { MapClass } from "../api/types";
import { classesOf, classWithId, useMine } from "../app/mine";
import { ClassName } from "../ui/ClassName";
import { DialogButton } from "../ui/DialogButton";
import { Empty } from "../ui/Empty";
import { notifyProblem } from "../ui/notify";
import { ClassForm, POLICIES, updateClass } from "./ClassForm";
import { Listing, RowActions, Section } from "./Section";

const WORDS = {
  domain: {
    about: "The kinds of rock that geologists map. A retired domain stays on its maps, but nobody can draw it.",
    add: "Add domain",
    detail: "Ore or waste",
  },
  object: {
    about: "Things on a face that are not geology. A retired class stays on its maps, but nobody can draw it.",
    add: "Add object class",
    detail: "Rock under its box",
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
        <Listing head={["Name", "Code", detail]}>
          {classes.map((each) => (
            <ClassRow key={each.id} mapClass={each} />
          ))}
        </Listing>
      ) : (
        <Empty title="No domains yet" advice="Add those that can be told apart by eye on a face. Then add people." />
      )}
    </Section>
  );
}

function ClassRow({ mapClass }: { mapClass: MapClass }) {
  const mine = useMine();
  const { id, kind, name, code, colour, is_ore, policy, retired, merged_into } = mapClass;
  const heir = merged_into && classWithId(mine, kind, merged_into);
  const fate = heir ? `merged into ${heir.name}` : "retired";
  const toggle = useMutation({
    mutationFn: () => updateClass(mine.id, id, { retired: !retired }),
    onError: notifyProblem,
  });
  const worth = is_ore ? "Ore" : "Waste";
  const verb = retired ? "Restore" : "Retire";
  return (
    <Table.Tr c={retired ? "dimmed" : undefined}>
      <Table.Td>
        <ClassName name={retired ? `${name} (${fate})` : name} colour={colour} />
      </Table.Td>
      <Table.Td>{code}</Table.Td>
      <Table.Td>{kind === "domain" ? worth : POLICIES[policy]}</Table.Td>
      <RowActions>
        <DialogButton label="Edit" title={`Edit ${name}`} variant="subtle">
          {(close) => <ClassForm kind={kind} existing={mapClass} close={close} />}
        </DialogButton>
        <Button
          variant="subtle"
          color="gray"
          aria-label={`${verb} ${name}`}
          loading={toggle.isPending}
          onClick={() => toggle.mutate()}
        >
          {verb}
        </Button>
      </RowActions>
    </Table.Tr>
  );
}
