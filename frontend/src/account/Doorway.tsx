import { Button, Group, Paper, Stack, Text, Title } from "@mantine/core";
import { IconLanguage } from "@tabler/icons-react";
import type { ReactNode } from "react";

import { chooseLanguage, OTHER_LANGUAGES, t } from "../language";
import { Logo } from "../ui/Logo";

/** The frame of the pages that come before a sign-in. */
export function Doorway({ title, children }: { title: string; children: ReactNode }) {
  return (
    <Stack component="main" justify="center" mih="100dvh" maw={420} mx="auto" p="md">
      <Group justify="center" gap="sm">
        <Logo size={36} />
        <Text fz={26} fw={600}>
          Lithoface
        </Text>
      </Group>
      <Paper p="lg">
        <Title order={1} size="h2" mb="md">
          {title}
        </Title>
        {children}
      </Paper>
      <Group justify="center">
        {OTHER_LANGUAGES.map(({ code, name }) => (
          <Button
            key={code}
            lang={code}
            variant="subtle"
            color="gray"
            leftSection={<IconLanguage size={18} />}
            onClick={() => chooseLanguage(code)}
          >
            {name}
          </Button>
        ))}
      </Group>
    </Stack>
  );
}

export function BackToSignIn() {
  return (
    <Button component="a" href="/" variant="default">
      {t("Go back")}
    </Button>
  );
}
