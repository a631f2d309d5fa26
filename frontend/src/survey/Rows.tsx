import { Paper, Table } from "@mantine/core";
import type { ReactNode } from "react";

interface Props {
  label: string;
  head: ReactNode[];
  /** The positions of the columns that hold numbers. */
  numeric?: number[];
  rows: { key: string | number; cells: ReactNode[] }[];
}

export function Rows({ label, head, numeric = [], rows }: Props) {
  const align = (column: number) => (numeric.includes(column) ? "end" : undefined);
  return (
    <Paper role="region" aria-label={label} tabIndex={0} style={{ overflowX: "auto" }}>
      <Table tabularNums horizontalSpacing="sm" verticalSpacing={6}>
        <Table.Thead>
          <Table.Tr h="var(--target)">
            {head.map((title, column) => (
              <Table.Th key={column} ta={align(column)}>
                {title}
              </Table.Th>
            ))}
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {rows.map(({ key, cells }) => (
            <Table.Tr key={key}>
              {cells.map((cell, column) => (
                <Table.Td key={column} ta={align(column)}>
                  {cell}
                </Table.Td>
              ))}
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </Paper>
  );
}
