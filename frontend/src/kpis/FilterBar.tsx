import { Group, NativeSelect, Text, TextInput } from "@mantine/core";

import { useMine } from "../app/mine";
import { placeOf } from "../faces/states";
import { t } from "../language";
import { type Filters, useAddress } from "./address";
import { days, type Kpis, modelName } from "./words";

const CUSTOM = "custom";
const PRESETS = [7, 30, 90, 365];

/** `kpis` is missing while a period is refused, and the fields stay so that it can be put right. */
export function FilterBar({ kpis }: { kpis: Kpis | undefined }) {
  const mine = useMine();
  const { filters, withFilters, go } = useAddress();
  const change = (changes: Filters, replace = false) => go(withFilters(changes), { replace, flushSync: true });
  const isCustom = Boolean(filters.start ?? filters.end);
  const length = Number(filters.days) || 30;
  const choosePeriod = (choice: string) =>
    choice === CUSTOM
      ? change({ days: undefined, start: kpis?.total.start, end: kpis?.total.end })
      : change({ days: choice, start: undefined, end: undefined });
  const lists = listsOf(kpis?.choices ?? { headings: [], people: [], models: [] }, filters);
  const chosen = lists.flatMap(({ key, label, options }) =>
    options.filter(({ value }) => value === filters[key]).map((option) => `${label}: ${option.label}`),
  );
  const date = (end: "start" | "end", label: string) => (
    <TextInput
      type="date"
      label={label}
      max="2999-12-31"
      value={filters[end] ?? ""}
      onChange={({ currentTarget }) => change({ [end]: currentTarget.value }, true)}
    />
  );
  return (
    <>
      <Group role="search" aria-label={t("Filters")} gap="xs" className="not-printed">
        <NativeSelect
          label={t("Period")}
          data={[
            ...[...new Set([...PRESETS, length])].map((days) => ({
              value: String(days),
              label: t("Last {days, plural, one {day} other {# days}}", { days }),
            })),
            { value: CUSTOM, label: t("Custom dates") },
          ]}
          value={isCustom ? CUSTOM : String(length)}
          onChange={({ currentTarget }) => choosePeriod(currentTarget.value)}
        />
        {isCustom && date("start", t("First day"))}
        {isCustom && date("end", t("Last day"))}
        {lists.map(({ key, label, any, options }) => (
          <NativeSelect
            key={key}
            label={label}
            flex="1 1 150px"
            maw={280}
            data={[{ value: "", label: any }, ...options]}
            value={filters[key] ?? ""}
            onChange={({ currentTarget }) =>
              change({ ...(key === "level" && { heading: undefined }), [key]: currentTarget.value })
            }
          />
        ))}
      </Group>
      {kpis && <Text className="only-printed">{[mine.name, days(kpis.total), ...chosen].join(" · ")}</Text>}
    </>
  );
}

function listsOf({ headings, people, models }: Kpis["choices"], filters: Filters) {
  const levels = new Map(headings.map(({ level_id, level }) => [level_id, level || t("No level")]));
  return [
    {
      key: "level",
      label: t("Level"),
      any: t("All levels"),
      options: [...levels].map(([value, label]) => ({ value, label })),
    },
    {
      key: "heading",
      label: t("Heading"),
      any: t("All headings"),
      options: headings
        .filter(({ level_id }) => !filters.level || level_id === filters.level)
        .map(({ id, name, level }) => ({ value: id, label: placeOf({ level, heading: name }) })),
    },
    {
      key: "person",
      label: t("Person"),
      any: t("Everybody"),
      options: people.map(({ id, name }) => ({ value: id, label: name })),
    },
    {
      key: "model",
      label: t("Model version"),
      any: t("All versions"),
      options: models.map((number) => ({ value: String(number), label: modelName(number) })),
    },
  ] as const;
}
