import { TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import { useLocation, useNavigate } from "react-router";

import { answer, api } from "../api/client";
import { t } from "../language";
import { Form } from "../ui/Form";
import { Loaded } from "../ui/Loaded";
import { Doorway } from "./Doorway";
import { NewPasswordInput, UsernameInput } from "./fields";
import { setSession, useSession } from "./session";

export function SetupPage() {
  const token = useLocation().hash.slice(1);
  const navigate = useNavigate();
  const form = useForm({ initialValues: { name: "", username: "", password: "" } });
  return (
    // Reading the session sets the CSRF cookie.
    <Loaded query={useSession()}>
      {() => (
        <Doorway title={t("Create the first administrator")}>
          <Form
            form={form}
            action={t("Create administrator")}
            send={(values) => answer(api.POST("/api/v1/setup", { body: { ...values, token } }))}
            onDone={(session) => {
              setSession(session);
              void navigate("/", { replace: true });
            }}
          >
            <TextInput label={t("Full name")} autoComplete="name" autoFocus {...form.getInputProps("name")} />
            <UsernameInput autoComplete="username" {...form.getInputProps("username")} />
            <NewPasswordInput label={t("Password")} {...form.getInputProps("password")} />
          </Form>
        </Doorway>
      )}
    </Loaded>
  );
}
