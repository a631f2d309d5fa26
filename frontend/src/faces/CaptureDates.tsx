import { Button, Popover, Stack, Text, TextInput } from "@mantine/core";
import { IconCalendar } from "@tabler/icons-react";
import { Link, useNavigate } from "react-router";

import { useMine } from "../app/mine";
import { t } from "../language";
import { dayOf } from "../ui/format";
import { type Filters, useFilters } from "./filters";

export function CaptureDates() {
  const mine = useMine();
  const { filters, addressWith } = useFilters();
  const navigate = useNavigate();
  const isSet = Boolean(filters.from ?? filters.to);
  const field = (end: "from" | "to", label: string) => (
    <TextInput
      type="date"
      label={label}
      max="2999-12-31"
      value={filters[end] ?? ""}
      onChange={({ currentTarget }) =>
        void navigate(addressWith({ [end]: currentTarget.value }), { replace: isSet, flushSync: true })
      }
    />
  );
  return (
    <Popover position="bottom-end" width={260} shadow="md" trapFocus returnFocus>
      <Popover.Target>
        <Button variant={isSet ? "light" : "default"} fw={400} leftSection={<IconCalendar size={18} aria-hidden />}>
          {periodOf(filters)}
        </Button>
      </Popover.Target>
      <Popover.Dropdown>
        <Stack gap="xs">
          {field("from", t("Captured from"))}
          {field("to", t("Captured until"))}
          <Text size="xs" c="dimmed">
            {t("On the mine's clock: {zone}", { zone: mine.time_zone })}
          </Text>
          {isSet && (
            <Button component={Link} to={addressWith({ from: undefined, to: undefined })} variant="default">
              {t("Any date")}
            </Button>
          )}
        </Stack>
      </Popover.Dropdown>
    </Popover>
  );
}

function periodOf(filters: Filters): string {
  // A bare date is read as midnight in UTC.
  const [from, to] = [filters.from, filters.to].map((day) => day && dayOf(day, "UTC"));
  if (from && to) return from === to ? from : `${from} – ${to}`;
  if (from) return t("From {day}", { day: from });
  return to ? t("Until {day}", { day: to }) : t("Any date");
}
