import { Image, SimpleGrid, Table, Text } from "@mantine/core";

import type { Schemas } from "../api/types";
import { classWithId, useMine } from "../app/mine";
import { t } from "../language";
import { moment, percent } from "../ui/format";
import { MixUps } from "./MixUps";
import { NamedClass } from "./NamedClass";
import { useSeparability } from "./queries";
import { Step } from "./Step";

interface Props {
  check: Schemas["Separability"];
}

export function Separability() {
  const check = useSeparability();
  const { time_zone } = useMine();
  const summary = check?.verdict ?? t("Each training checks this first, in a few seconds.");
  return (
    <Step value="separability" title={t("2. Can the domains be told apart?")} summary={summary}>
      {check && check.examples.length > 0 && (
        <>
          <MixUps mixUps={check.mix_ups} />
          <Text size="sm" c="dimmed">
            {t(
              "On {moment}, a quick classifier was shown small tiles from photos that it had not learnt from. The full model sees more of the face, and usually does better.",
              { moment: moment(check.checked_at, time_zone) },
            )}
          </Text>
          <Confusion check={check} />
          <Tiles check={check} />
        </>
      )}
    </Step>
  );
}

function Confusion({ check: { class_ids, confusion } }: Props) {
  const mine = useMine();
  return (
    <Table.ScrollContainer minWidth={500} type="native">
      <Table aria-label={t("Confusion matrix")} tabularNums>
        <Table.Thead>
          <Table.Tr>
            <Table.Th>{t("Tiles of … were taken for")}</Table.Th>
            {class_ids.map((id) => (
              <Table.Th key={id} ta="center">
                {classWithId(mine, "domain", id)?.name}
              </Table.Th>
            ))}
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {class_ids.map((id, row) => (
            <Table.Tr key={id}>
              <Table.Th scope="row" fw={400}>
                <NamedClass kind="domain" id={id} />
              </Table.Th>
              {sharesOf(confusion[row] ?? []).map((share, column) => (
                <Table.Td key={class_ids[column]} ta="center" c="white" bg={shade(share ?? 0, row === column)}>
                  {percent(share)}
                </Table.Td>
              ))}
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </Table.ScrollContainer>
  );
}

function sharesOf(tiles: number[]): (number | null)[] {
  const total = tiles.reduce((sum, amount) => sum + amount, 0);
  return tiles.map((amount) => (total > 0 ? amount / total : null));
}

function shade(share: number, isRight: boolean): string {
  return isRight ? `rgb(0 114 178 / ${share * 0.7})` : `rgb(213 94 0 / ${Math.min(0.7, share * 1.5)})`;
}

function Tiles({ check: { examples } }: Props) {
  const mine = useMine();
  const nameOf = (id: number) => classWithId(mine, "domain", id)?.name ?? "";
  return (
    <SimpleGrid cols={{ base: 1, sm: 2 }}>
      {examples.map((tiles) => {
        const domain = nameOf(tiles.true);
        const caption =
          tiles.true === tiles.guess
            ? domain
            : t("{domain}, taken for {guess}", { domain, guess: nameOf(tiles.guess) });
        return (
          <div key={`${tiles.true} ${tiles.guess}`}>
            <Text size="sm">{caption}</Text>
            <Image
              src={tiles.picture}
              alt={t("Tiles of {caption}", { caption })}
              h={80}
              w="auto"
              maw="100%"
              radius="sm"
            />
          </div>
        );
      })}
    </SimpleGrid>
  );
}
