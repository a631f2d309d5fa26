import { Autocomplete, NativeSelect, SimpleGrid, Text } from "@mantine/core";
import type { UseFormReturnType } from "@mantine/form";
import { keepPreviousData, useQuery } from "@tanstack/react-query";

import { useMine } from "../app/mine";
import { t } from "../language";
import { useConventions } from "./conventions";
import { NumberField } from "./NumberField";
import { AXES, PIXEL_AXES, type Placing } from "./placing";
import { fetchStations } from "./Stations";
import { typed } from "./typedNumbers";
import { ANCHORS, AXIS_NAMES, choicesOf } from "./words";

interface Props {
  form: UseFormReturnType<Placing>;
}

export function StationFields({ form }: Props) {
  const { id } = useMine();
  const { unit } = useConventions();
  const search = form.values.station;
  const { data } = useQuery({
    queryKey: ["stations named", id, search],
    queryFn: () => fetchStations(id, { search, limit: 20 }),
    placeholderData: keepPreviousData,
  });
  const stations = data?.results ?? [];
  const chosen = stations.find(({ name }) => name === search);
  return (
    <>
      <SimpleGrid cols={2}>
        <Autocomplete
          label={t("Station")}
          required
          maxLength={100}
          data={stations.map(({ name }) => name)}
          {...form.getInputProps("station")}
        />
        <NumberField
          label={t("Distance along the line")}
          required
          unit={unit.symbol}
          {...form.getInputProps("distance")}
        />
        <NumberField
          label={t("Azimuth")}
          unit="°"
          placeholder={typed(chosen?.azimuth)}
          {...form.getInputProps("azimuth")}
        />
        <NumberField
          label={t("Plunge, positive up")}
          unit="°"
          placeholder={typed(chosen?.plunge ?? 0)}
          {...form.getInputProps("plunge")}
        />
      </SimpleGrid>
      <SpanFields form={form} />
    </>
  );
}

export function PointFields({ form }: Props) {
  return (
    <>
      <SimpleGrid cols={2}>
        {AXES.map((axis) => (
          <NumberField key={axis} label={AXIS_NAMES[axis]} required {...form.getInputProps(axis)} />
        ))}
        <NumberField label={t("Azimuth")} required unit="°" {...form.getInputProps("azimuth")} />
      </SimpleGrid>
      <SpanFields form={form} />
    </>
  );
}

export function AdvanceFields({ form }: Props) {
  const { unit, advance } = useConventions();
  const asBefore = t("As the previous face");
  return (
    <>
      <Text size="sm" c="dimmed">
        {t("This is provisional. The face follows the previous one until it has a survey of its own.")}
      </Text>
      <SimpleGrid cols={2}>
        <NumberField
          label={t("Advance")}
          required={!advance}
          unit={unit.symbol}
          placeholder={typed(advance)}
          {...form.getInputProps("advance")}
        />
        <NumberField label={t("Width")} unit={unit.symbol} placeholder={asBefore} {...form.getInputProps("width")} />
        <NumberField label={t("Azimuth")} unit="°" placeholder={asBefore} {...form.getInputProps("azimuth")} />
        <NumberField label={t("Plunge, positive up")} unit="°" placeholder="0" {...form.getInputProps("plunge")} />
      </SimpleGrid>
    </>
  );
}

function SpanFields({ form }: Props) {
  const { unit, width } = useConventions();
  const spotInput = (axis: string) => form.getInputProps(`spot.${axis}`);
  const anchors = choicesOf({ ...ANCHORS, spot: t("A spot that I mark on the photo") });
  return (
    <>
      <SimpleGrid cols={2}>
        <NumberField
          label={t("Width")}
          required={!width}
          unit={unit.symbol}
          placeholder={typed(width)}
          {...form.getInputProps("width")}
        />
        <NumberField
          label={t("Tilt of the face")}
          unit="°"
          placeholder={t("0 is vertical, 90 overhead")}
          {...form.getInputProps("tilt")}
        />
      </SimpleGrid>
      <NativeSelect label={t("What was measured")} data={anchors} {...form.getInputProps("anchor")} />
      {form.values.anchor === "spot" && (
        <SimpleGrid cols={2}>
          {PIXEL_AXES.map((axis) => (
            <NumberField key={axis} label={AXIS_NAMES[axis]} required {...spotInput(axis)} />
          ))}
        </SimpleGrid>
      )}
      <Text size="sm" c="dimmed">
        {t("The azimuth runs clockwise from grid north, looking at the face. The photo must be taken square on.")}
      </Text>
    </>
  );
}
