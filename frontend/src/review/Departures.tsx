import { Alert, List, Text } from "@mantine/core";

import type { Point, Stop } from "../editor";
import { boundsOf } from "../editor/geometry/plane";
import type { Forecast } from "../face/surroundings";
import { t } from "../language";

/** Each takes in the contact as mapped and as forecast. */
export function departureStops(forecast: Forecast | undefined): Stop[] {
  return (forecast?.departures ?? []).map(({ point, forecast_point, words }) => ({
    box: boundsOf([point, forecast_point ?? point] as Point[]),
    label: words,
  }));
}

/** Where the submitted map departs from the forecast. Silence would not tell agreement from a check that never ran. */
export function Departures({ forecast, error }: { forecast: Forecast | undefined; error: Error | null }) {
  const note = (words: string) => (
    <Text size="sm" c="dimmed">
      {words}
    </Text>
  );
  if (!forecast) return error && note(t("The map could not be checked against the forecast."));
  if (forecast.status !== "ready") return note(t("No accepted face is near enough for a forecast."));
  if (forecast.departures.length === 0) return note(t("No contact is far from the forecast."));
  return (
    <Alert color="yellow" p="sm" title={t("Departs from the forecast")}>
      <List size="sm">
        {forecast.departures.map(({ words }, index) => (
          <List.Item key={index}>{words}</List.Item>
        ))}
      </List>
      {forecast.is_provisional && (
        <Text size="xs" mt={4}>
          {t("A placement is only provisional, which may be the cause.")}
        </Text>
      )}
    </Alert>
  );
}
