import type { ReactNode } from "react";

import { Loaded } from "../ui/Loaded";
import { ConventionsContext, useConventionsQuery } from "./conventions";

export function WithConventions({ children }: { children: ReactNode }) {
  return (
    <Loaded query={useConventionsQuery()}>
      {(conventions) => <ConventionsContext value={conventions}>{children}</ConventionsContext>}
    </Loaded>
  );
}
