import type { ReactNode } from "react";
import { Link } from "react-router";

import { type Selection, useAddress } from "./address";
import classes from "./kpis.module.css";

/** A figure, which opens the faces behind it. */
export function Behind({ children, ...selection }: Selection & { children: ReactNode }) {
  return (
    <Link to={useAddress().withSelection(selection)} className={classes.behind} preventScrollReset>
      {children}
    </Link>
  );
}
