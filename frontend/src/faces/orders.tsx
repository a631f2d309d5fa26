import { NativeSelect } from "@mantine/core";
import { useNavigate } from "react-router";

import type { Face } from "../api/types";
import { t } from "../language";
import { type Order, useFilters } from "./filters";
import { placeOf, STATES } from "./states";

const LABELS: Record<Order, string> = {
  place: t("By level and heading"),
  captured: t("Newest photo first"),
  added: t("Last added first"),
  urgency: t("Unfinished first"),
};

export const GROUP_TITLES: Partial<Record<Order, (face: Face) => string>> = {
  place: (face) => (face.kind === "core" ? placeOf(face) : placeOf(face) || t("No heading")),
  urgency: ({ state }) => {
    if (state === "rejected") return t("Sent back by a reviewer");
    return STATES[state].isEditable ? t("To map and submit") : STATES[state].label;
  },
};

export function OrderSelect() {
  const { order, addressWith } = useFilters();
  const navigate = useNavigate();
  return (
    <NativeSelect
      aria-label={t("Order")}
      data={Object.entries(LABELS).map(([value, label]) => ({ value, label }))}
      value={order}
      onChange={({ currentTarget }) => void navigate(addressWith({ order: currentTarget.value as Order }))}
    />
  );
}
