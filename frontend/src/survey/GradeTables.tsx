import type { Schemas } from "../api/types";
import { classWithId, useMine } from "../app/mine";
import { t } from "../language";
import { ClassName } from "../ui/ClassName";
import { finePercent, score } from "../ui/format";
import { lengthIn } from "../ui/units";
import { useConventions } from "./conventions";
import { Rows } from "./Rows";
import { grade, resultOf } from "./words";

interface Props {
  found: Schemas["FaceGrade"];
}

export function DomainGrades({ found: { domains, elements, uses_density } }: Props) {
  const {
    unit: { symbol, metres },
  } = useConventions();
  const head = [
    ...[t("Domain"), t("Counts as"), t("Area ({symbol}²)", { symbol }), t("Density (t/m³)")],
    uses_density ? t("Share of tonnes") : t("Share of area"),
    ...elements.map(({ element, unit }) => (unit ? `${element} (${unit})` : element)),
  ];
  const rows = domains.map(({ class_id, is_ore, area, density, share, grades }) => ({
    key: class_id,
    cells: [
      <Domain key="domain" id={class_id} />,
      is_ore ? t("Ore") : t("Waste"),
      ...[score(area && area / metres ** 2), score(density), finePercent(share)],
      ...elements.map(({ element }) => (element in grades ? grade(grades[element]) : t("Not sampled"))),
    ],
  }));
  return <Rows label={t("Grade by domain")} head={head} numeric={[...head.keys()].slice(2)} rows={rows} />;
}

export function Samples({ found: { samples } }: Props) {
  const { unit } = useConventions();
  const rows = samples.map(({ mark_id, sample_id, is_channel, length, class_id, assays }) => ({
    key: mark_id,
    cells: [
      sample_id || t("No id"),
      is_channel
        ? [t("Channel"), length !== null && lengthIn(unit, length)].filter(Boolean).join(", ")
        : t("Point sample"),
      class_id === null ? t("In no one domain, so not counted") : <Domain key="domain" id={class_id} />,
      assays.map((assay) => `${assay.element} ${resultOf(assay)}`).join(" · ") || t("No assay yet"),
    ],
  }));
  return <Rows label={t("Samples")} head={[t("Sample"), t("Kind"), t("Domain"), t("Assays")]} rows={rows} />;
}

function Domain({ id }: { id: number }) {
  const domain = classWithId(useMine(), "domain", id);
  return <ClassName name={domain?.name ?? t("Unknown")} colour={domain?.colour} />;
}
