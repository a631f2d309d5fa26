import { Button, Menu, Modal, PasswordInput, Text } from "@mantine/core";
import { useForm } from "@mantine/form";
import { useDisclosure } from "@mantine/hooks";
import { IconLanguage, IconUserCircle } from "@tabler/icons-react";
import { Link, useParams } from "react-router";

import { answer, api } from "../api/client";
import { pathIn } from "../app/mine";
import { chooseLanguage, OTHER_LANGUAGES, t } from "../language";
import { Form } from "../ui/Form";
import { notifyDone } from "../ui/notify";
import { NewPasswordInput } from "./fields";
import { useCompanySignIn, useSignInOptions } from "./options";
import { useUser } from "./session";

export function AccountMenu() {
  const user = useUser();
  const { mineId } = useParams();
  const [changing, { open, close }] = useDisclosure();
  return (
    <>
      <Menu position="bottom-end" width={220}>
        <Menu.Target>
          <Button
            variant="subtle"
            color="gray"
            px="xs"
            flex="none"
            aria-label={t("Account: {name}", { name: user.name })}
          >
            <IconUserCircle size={24} stroke={1.5} />
            <Text span size="sm" truncate maw={160} ml="xs" visibleFrom="lg">
              {user.name}
            </Text>
          </Button>
        </Menu.Target>
        <Menu.Dropdown>
          <Menu.Label>{t("Signed in as {username}", { username: user.username })}</Menu.Label>
          {OTHER_LANGUAGES.map(({ code, name }) => (
            <Menu.Item
              key={code}
              lang={code}
              rightSection={<IconLanguage size={18} />}
              onClick={() => chooseLanguage(code)}
            >
              {name}
            </Menu.Item>
          ))}
          <Menu.Item onClick={open}>{t("Change password")}</Menu.Item>
          <CompanyLink />
          {mineId && (
            <Menu.Item component={Link} to={pathIn(mineId, "tokens")}>
              {t("API tokens")}
            </Menu.Item>
          )}
          <Menu.Item component={Link} to="/sign-out" state="menu">
            {t("Sign out")}
          </Menu.Item>
        </Menu.Dropdown>
      </Menu>
      <Modal opened={changing} onClose={close} title={t("Change password")}>
        <PasswordForm close={close} />
      </Modal>
    </>
  );
}

function CompanyLink() {
  const company = useSignInOptions().data?.company;
  const { mutate } = useCompanySignIn();
  return company && <Menu.Item onClick={() => mutate({ link: true })}>{t("Link to {company}", { company })}</Menu.Item>;
}

function PasswordForm({ close }: { close: () => void }) {
  const form = useForm({ initialValues: { current_password: "", new_password: "" } });
  return (
    <Form
      form={form}
      action={t("Change password")}
      send={(body) => answer(api.POST("/api/v1/password", { body }))}
      onDone={() => {
        close();
        notifyDone(t("Your password is changed."));
      }}
    >
      <PasswordInput
        label={t("Current password")}
        autoComplete="current-password"
        data-autofocus
        required
        {...form.getInputProps("current_password")}
      />
      <NewPasswordInput label={t("New password")} {...form.getInputProps("new_password")} />
    </Form>
  );
}
