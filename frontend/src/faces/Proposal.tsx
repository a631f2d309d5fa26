import { ActionIcon, Text, UnstyledButton } from "@mantine/core";
import { IconCheck, IconX } from "@tabler/icons-react";
import { useMutation } from "@tanstack/react-query";

import type { Face } from "../api/types";
import { can, useMine } from "../app/mine";
import { t } from "../language";
import { notifyProblem } from "../ui/notify";
import { actOn, type Action } from "./bulk";
import classes from "./faces.module.css";
import { placeOf } from "./states";

export function Proposal({ face }: { face: Face }) {
  const mine = useMine();
  const { mutate, isPending } = useMutation({
    mutationFn: (action: Action) => actOn(mine.id, action, [face]),
    onSuccess: ({ refused }) => refused.forEach(notifyProblem),
    onError: notifyProblem,
  });
  if (!face.proposal || !can(mine, "map")) return null;
  return (
    <div className={classes.proposal}>
      <UnstyledButton disabled={isPending} onClick={() => mutate("accept-proposals")}>
        <IconCheck size={18} aria-hidden />
        <Text span size="xs" lineClamp={2}>
          {wordsOfProposal(face)}
        </Text>
      </UnstyledButton>
      <ActionIcon
        size="var(--target)"
        variant="subtle"
        color="gray"
        aria-label={t("Dismiss the proposal for {name}", { name: face.name })}
        onClick={() => mutate("dismiss-proposals")}
      >
        <IconX size={18} aria-hidden />
      </ActionIcon>
    </div>
  );
}

export function wordsOfProposal({ heading, proposal }: Face): string {
  if (!proposal) return "";
  return heading ? t("Name it {name}", { name: proposal.name }) : t("Move to {place}", { place: placeOf(proposal) });
}
