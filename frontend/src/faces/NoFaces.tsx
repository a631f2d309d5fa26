import { Button } from "@mantine/core";
import { Link } from "react-router";

import { can, useMine } from "../app/mine";
import { t } from "../language";
import { Empty } from "../ui/Empty";
import { useFilters } from "./filters";

export function NoFaces() {
  const canMap = can(useMine(), "map");
  const { filters, isNarrowed, unfilteredAddress } = useFilters();
  if (isNarrowed) {
    return (
      <Empty title={t("Nothing matches")} advice={t("Try fewer words, other dates or another heading.")}>
        <Button component={Link} to={unfilteredAddress} variant="default">
          {t("Clear filters")}
        </Button>
      </Empty>
    );
  }
  if (filters.kind) {
    const advice = t(
      "A model learns the rocks from these photos first, and then from faces. They are never drafted or scored.",
    );
    return <Empty title={t("No core yet")} advice={advice} />;
  }
  if (filters.work) {
    return <Empty title={t("No work of yours yet")} advice={t("Faces that you add, draw on or submit show here.")} />;
  }
  const advice = canMap
    ? t("Drop photos of faces, or a folder of them, on this page. JPEG, PNG, TIFF, HEIC and WebP all work.")
    : t("They show here as geologists add photos.");
  return <Empty title={t("No faces yet")} advice={advice} />;
}
