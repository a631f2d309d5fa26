import { Button } from "@mantine/core";
import { Link } from "react-router";

import { t } from "../language";
import { useCompanySignIn, useSignInOptions } from "./options";

export function CompanyButton() {
  const company = useSignInOptions().data?.company;
  const { mutate, isPending } = useCompanySignIn();
  if (!company) return null;
  return (
    <Button variant="default" loading={isPending} onClick={() => mutate({ link: false })}>
      {t("Sign in with {company}", { company })}
    </Button>
  );
}

export function ForgottenLink() {
  return (
    <Button component={Link} to="/reset-password" variant="subtle" color="gray">
      {t("Forgot your password?")}
    </Button>
  );
}
