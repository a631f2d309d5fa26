import { useEffect, useState } from "react";
import { Outlet, useParams } from "react-router";

import type { Mine } from "../api/types";
import { t } from "../language";
import { Loaded } from "../ui/Loaded";
import { Activity } from "./Activity";
import { NoSuchPlace } from "./ErrorPages";
import { useLastMineId } from "./lastMine";
import { MineContext, useMines } from "./mine";
import { MineSwitcher } from "./MineSwitcher";
import { Navigation } from "./Navigation";
import { Shell } from "./Shell";

export function MineLayout() {
  const { mineId } = useParams();
  return (
    <Loaded query={useMines()}>
      {(mines) => <OpenMine key={mineId} mines={mines} listed={mines.find(({ id }) => id === mineId)} />}
    </Loaded>
  );
}

function OpenMine({ mines, listed }: { mines: Mine[]; listed: Mine | undefined }) {
  // The page outlives somebody's removal from the mine, so that a drawing on it does not vanish unexplained.
  const [opened] = useState(listed);
  const mine = listed ?? opened;
  const [, setLastMineId] = useLastMineId();
  useEffect(() => opened && setLastMineId(opened.id), [opened, setLastMineId]);

  if (!mine) {
    return (
      <Shell>
        <NoSuchPlace title={t("This mine is not open to you")} />
      </Shell>
    );
  }
  const navigation = (
    <>
      <MineSwitcher mines={mines} />
      <Navigation />
    </>
  );
  return (
    <MineContext value={mine}>
      <Shell navigation={navigation} status={<Activity />}>
        <Outlet />
      </Shell>
    </MineContext>
  );
}
