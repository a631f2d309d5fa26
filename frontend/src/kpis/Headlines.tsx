import { Paper, SimpleGrid, Text } from "@mantine/core";

import type { Schemas } from "../api/types";
import { t } from "../language";
import { Figure } from "../ui/Figure";
import { Behind } from "./Behind";
import { boundOf, HEADLINE_NAMES, type HeadlineName, HEADLINES } from "./headlines";
import classes from "./kpis.module.css";
import { type Kpis, ofFaces } from "./words";

export function Headlines({ kpis }: { kpis: Kpis }) {
  return (
    <Paper p="md">
      <SimpleGrid cols={{ base: 2, xs: 4 }} verticalSpacing="lg">
        {HEADLINE_NAMES.map((name) => {
          const { label, measure, of, details } = HEADLINES[name];
          const headline = kpis.headlines[name];
          if (!headline) return null;
          return (
            <Figure key={name} label={label} value={<Behind of={of}>{measure.format(headline.value)}</Behind>}>
              {(details?.(kpis) ?? [ofFaces(headline.count)]).map((detail) => (
                <span key={detail} className={classes.detail}>
                  {detail}
                </span>
              ))}
              {headline.target !== null && <Verdict name={name} headline={headline} />}
            </Figure>
          );
        })}
      </SimpleGrid>
    </Paper>
  );
}

function Verdict({ name, headline }: { name: HeadlineName; headline: Schemas["KpiHeadline"] }) {
  const target = `${boundOf(headline)} ${HEADLINES[name].measure.format(headline.target)}`;
  if (headline.is_met === null) return t("Target: {target}", { target });
  return (
    <Text component="span" inherit c={headline.is_met ? "green.4" : "orange.4"}>
      {headline.is_met ? t("Target met: {target}", { target }) : t("Target missed: {target}", { target })}
    </Text>
  );
}
