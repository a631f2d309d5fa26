import { t } from "../language";
import { Definitions } from "../ui/Definitions";

export const FIGURES = { iou: t("People's IoU"), draft: t("Draft's IoU"), coverage: t("Ground compared") };

export function Meanings() {
  const terms = {
    [FIGURES.iou]: t(
      "The second opinion against the accepted map: the mean over the domains, on the ground that both people mapped. 1 is full agreement.",
    ),
    [FIGURES.draft]: t(
      "The model's draft against the same accepted map. The first geologist started from that draft, which favours it. A map drawn without a draft has none.",
    ),
    [FIGURES.coverage]: t("The share of the accepted map that the second geologist mapped too."),
  };
  return <Definitions title={t("What the figures mean")} terms={terms} />;
}
