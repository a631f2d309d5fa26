/**
 * Put `<UnsentFaces />` above the list on the Faces page, outside its `Loaded`. With a network it lists the faces that
 * the server does not have yet, and is usually empty. With none it also lists every face that this device can open,
 * whatever the address asks for. The page should then leave out its own list and filters, which cannot be fetched:
 *
 *     const isOffline = useIsOffline(); // from api/connection
 *     <UnsentFaces />
 *     {!isOffline && <Loaded query={query}>…</Loaded>}
 */
import { Text } from "@mantine/core";
import { keepPreviousData, useQuery } from "@tanstack/react-query";

import { useIsOffline } from "../api/connection";
import type { Face } from "../api/types";
import { useMine } from "../app/mine";
import { language, t } from "../language";
import { useStore } from "../ui/Store";
import { keptFaces } from "./copies";
import { DeviceFaces } from "./DeviceFaces";
import { HttpsNotice } from "./HttpsNotice";
import { journal } from "./journal";
import { asFace } from "./newFaces";

const BY_NAME = new Intl.Collator(language, { numeric: true });
const fullName = ({ level, heading, name }: Face) => `${level} ${heading} ${name}`;

export function UnsentFaces() {
  const mine = useMine();
  const isOffline = useIsOffline();
  const newFaces = useStore(journal).newFaces.filter(({ mineId, isSent }) => mineId === mine.id && !isSent);
  const { data: unsent = [] } = useQuery({
    queryKey: ["unsent faces", newFaces],
    queryFn: () => Promise.all(newFaces.toReversed().map(asFace)),
    placeholderData: keepPreviousData,
  });
  const { data: kept, isPending } = useQuery({
    queryKey: ["kept faces", mine.id],
    queryFn: async () =>
      (await keptFaces(mine.id)).sort((one, other) => BY_NAME.compare(fullName(one), fullName(other))),
    enabled: isOffline,
  });
  return (
    <>
      <HttpsNotice />
      {unsent.length > 0 && <DeviceFaces title={t("Not yet on the server")} faces={unsent} />}
      {isOffline && !isPending && (
        <DeviceFaces title={t("Kept on this device")} faces={kept ?? []}>
          <Text size="sm" c="dimmed">
            {kept?.length
              ? t("There is no network. You can open these faces and take new photos. Your work is sent later.")
              : t("There is no network, and no face is kept on this device. You can still take a photo and map it.")}
          </Text>
        </DeviceFaces>
      )}
    </>
  );
}
