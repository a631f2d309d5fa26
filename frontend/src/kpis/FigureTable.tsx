import { Table, Text } from "@mantine/core";
import type { ReactNode } from "react";

import { t } from "../language";
import type { Selection } from "./address";
import { Behind } from "./Behind";
import classes from "./kpis.module.css";
import type { Tag } from "./tags";

export interface Column<Row> {
  head: string;
  cell: (row: Row) => ReactNode;
  /** Where given, the cell opens those of its row's faces that have these tags. */
  of?: Tag[];
  /** The same, in place of the row's own tags. */
  instead?: Tag[];
}

interface Props<Row> {
  label: string;
  head: string;
  rows: Row[];
  name: (row: Row) => string;
  selection: (row: Row) => Selection;
  columns: Column<Row>[];
}

export function FigureTable<Row>({ label, head, rows, name, selection, columns }: Props<Row>) {
  if (!rows.length) return <Nothing />;
  return (
    <Table.ScrollContainer minWidth={0} type="native">
      <Table aria-label={label} className={classes.table}>
        <Table.Thead>
          <Table.Tr>
            <Table.Th>{head}</Table.Th>
            {columns.map((column, index) => (
              <Table.Th key={index} className={classes.number} ta="right">
                {column.head}
              </Table.Th>
            ))}
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {rows.map((row) => (
            <Table.Tr key={name(row)}>
              <Table.Th scope="row">
                <Behind {...selection(row)}>{name(row)}</Behind>
              </Table.Th>
              {columns.map(({ cell, of, instead }, index) => (
                <Table.Td key={index} className={classes.number}>
                  {of || instead ? (
                    <Behind {...selection(row)} of={instead ?? selection(row).of.concat(of ?? [])}>
                      {cell(row)}
                    </Behind>
                  ) : (
                    cell(row)
                  )}
                </Table.Td>
              ))}
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </Table.ScrollContainer>
  );
}

export function Nothing() {
  return (
    <Text size="sm" c="dimmed" py="sm">
      {t("Nothing to count.")}
    </Text>
  );
}
