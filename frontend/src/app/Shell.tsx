import type { ReactNode } from "react";
import { Link } from "react-router";

import { AccountMenu } from "../account/AccountMenu";
import { Logo } from "../ui/Logo";
import classes from "./shell.module.css";

interface Props {
  navigation?: ReactNode;
  status?: ReactNode;
  children: ReactNode;
}

export function Shell({ navigation, status, children }: Props) {
  return (
    <>
      <header className={classes.header}>
        <Link to="/" className={classes.home} aria-label="Lithoface">
          <Logo size={28} />
        </Link>
        {navigation}
        <div className={classes.status}>{status}</div>
        <AccountMenu />
      </header>
      <main>{children}</main>
    </>
  );
}
