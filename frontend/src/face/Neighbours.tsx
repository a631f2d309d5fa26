import { ActionIcon, Tooltip } from "@mantine/core";
import { IconChevronLeft, IconChevronRight } from "@tabler/icons-react";
import { useLocation, useNavigate } from "react-router";

import { pathIn, useMine } from "../app/mine";
import { t } from "../language";
import { usePageKeys } from "./usePageKeys";

const STEPS = [
  { label: t("Previous face"), key: "ArrowLeft", sign: "←", Icon: IconChevronLeft, offset: -1 },
  { label: t("Next face"), key: "ArrowRight", sign: "→", Icon: IconChevronRight, offset: 1 },
];

/** Steps through the list that this face was opened from, whose ids came with the link. */
export function Neighbours({ faceId }: { faceId: string }) {
  const mine = useMine();
  const navigate = useNavigate();
  const state: unknown = useLocation().state;
  const siblings = Array.isArray(state) ? state.map(String) : [];
  const neighbour = (offset: number) => siblings[siblings.indexOf(faceId) + offset];
  const step = (offset: number) => () => {
    const id = neighbour(offset);
    // In the place of this one, so that Back still leads to the list.
    if (id) void navigate(pathIn(mine.id, `faces/${id}`), { state: siblings, replace: true });
  };
  usePageKeys(Object.fromEntries(STEPS.map(({ key, offset }) => [key, step(offset)])));
  if (siblings.length < 2) return null;
  return STEPS.map(({ label, sign, Icon, offset }) => (
    <Tooltip key={label} label={`${label} (${sign})`} openDelay={300}>
      <ActionIcon
        size="var(--target)"
        variant="subtle"
        color="gray"
        aria-label={label}
        disabled={!neighbour(offset)}
        bg="transparent"
        onClick={step(offset)}
      >
        <Icon size={20} aria-hidden />
      </ActionIcon>
    </Tooltip>
  ));
}
