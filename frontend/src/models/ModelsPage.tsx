import { Accordion, Button } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { useState } from "react";

import { answer, api, inMine } from "../api/client";
import { useMine } from "../app/mine";
import { t } from "../language";
import { Definitions } from "../ui/Definitions";
import { Empty } from "../ui/Empty";
import { Loaded } from "../ui/Loaded";
import { Page } from "../ui/Page";
import { Augmentation } from "./Augmentation";
import { ModelCard } from "./ModelCard";
import { Readiness } from "./Readiness";
import { Separability } from "./Separability";
import { Training } from "./Training";

// A mine that retrains each week has hundreds.
const MODELS_AT_ONCE = 10;
const MEASURES = {
  IoU: t("The area that the model and the geologist both gave a domain, over the area that either did."),
  Dice: t("Twice that shared area, over the two areas added up. It is never lower than IoU."),
  AP: t("How well one kind of object is found without false alarms. A box counts if its IoU is 0.5 or more."),
  "mAP@0.5": t("The mean AP of all kinds of object."),
  [t("Scores")]: t(
    "They run from 0 to 1, and 1 is perfect. They come from test photos, which the model did not learn from.",
  ),
  [t("Confidence error")]: t(
    "The mean gap between how sure the model says it is and how often it is right. 0 is perfect.",
  ),
};

export function ModelsPage() {
  const mine = useMine();
  const [shown, setShown] = useState(MODELS_AT_ONCE);
  const query = useQuery({
    queryKey: ["models", mine.id],
    queryFn: () => answer(api.GET("/api/v1/mines/{mine_id}/models", inMine(mine.id))),
  });
  return (
    <Page title={t("Models")}>
      <Loaded query={query}>
        {(models) => (
          <>
            <Training hasModel={models.length > 0} />
            <Accordion multiple variant="contained" order={2} defaultValue={models.length > 0 ? [] : ["readiness"]}>
              <Readiness />
              <Separability />
              <Augmentation />
            </Accordion>
            {models
              .filter((model, index) => index < shown || model.is_live)
              .map((model, index) => (
                <ModelCard key={model.id} model={model} startsOpen={index === 0} />
              ))}
            {models.length > shown && (
              <Button variant="default" onClick={() => setShown(shown + MODELS_AT_ONCE)}>
                {t("Show earlier models")}
              </Button>
            )}
            {models.length > 0 ? (
              <Definitions title={t("What the scores mean")} terms={MEASURES} />
            ) : (
              <Empty
                title={t("No model yet")}
                advice={t("Once a model is trained on mapped faces, it drafts every new photo.")}
              />
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}
