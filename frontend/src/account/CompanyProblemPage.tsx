import { Stack, Text } from "@mantine/core";
import { Navigate } from "react-router";

import { t } from "../language";
import { Loaded } from "../ui/Loaded";
import { BackToSignIn, Doorway } from "./Doorway";
import { useSignInOptions } from "./options";

export function CompanyProblemPage() {
  return (
    <Loaded query={useSignInOptions()}>
      {({ problem }) =>
        problem ? (
          <Doorway title={t("The company sign-in did not work")}>
            <Stack>
              <Text>{problem}</Text>
              <BackToSignIn />
            </Stack>
          </Doorway>
        ) : (
          <Navigate to="/" replace />
        )
      }
    </Loaded>
  );
}
