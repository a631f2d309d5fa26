import { Button, Menu, Text } from "@mantine/core";
import { IconChevronDown, IconPlus } from "@tabler/icons-react";
import { Link } from "react-router";

import { useUser } from "../account/session";
import type { Mine } from "../api/types";
import { t } from "../language";
import { Generated } from "../ui/Generated";
import { pathIn, useMine } from "./mine";

export function MineSwitcher({ mines }: { mines: Mine[] }) {
  const mine = useMine();
  const user = useUser();
  return (
    <Menu position="bottom-start" width={300}>
      <Menu.Target>
        <Button variant="subtle" color="gray" px="xs" flex="none" rightSection={<IconChevronDown size={16} />}>
          <Text span inherit truncate maw={{ base: 90, md: 160 }} lh={1.5}>
            {mine.name}
          </Text>
          {mine.is_generated && <Generated ml="xs" />}
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Label>{t("Mines")}</Menu.Label>
        {mines.map(({ id, name, is_generated }) => (
          <Menu.Item key={id} component={Link} to={pathIn(id)} rightSection={is_generated && <Generated />}>
            {name}
          </Menu.Item>
        ))}
        {user.is_site_administrator && (
          <Menu.Item component={Link} to="/new-mine" leftSection={<IconPlus size={16} />}>
            {t("New mine")}
          </Menu.Item>
        )}
      </Menu.Dropdown>
    </Menu>
  );
}
