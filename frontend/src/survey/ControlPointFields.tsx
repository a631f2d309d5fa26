import { Button, CloseButton, Text } from "@mantine/core";
import type { UseFormReturnType } from "@mantine/form";
import { Fragment } from "react";

import { t } from "../language";
import { NumberField } from "./NumberField";
import { AXES, NOWHERE, PIXEL_AXES, type Placing } from "./placing";
import classes from "./survey.module.css";
import { AXIS_NAMES } from "./words";

const COLUMNS = [...AXES, ...PIXEL_AXES] as const;

export function ControlPointFields({ form }: { form: UseFormReturnType<Placing> }) {
  const { points } = form.values;
  const inputOf = (index: number, axis: string) => form.getInputProps(`points.${index}.${axis}`);
  return (
    <>
      <Text size="sm" c="dimmed">
        {t("Click four or more surveyed marks on the photo, towards the corners of the face. Drag one to adjust it.")}
      </Text>
      {points.length > 0 && (
        <div className={classes.points}>
          <span />
          {COLUMNS.map((axis) => (
            <Text key={axis} size="sm" fw={500} aria-hidden>
              {AXIS_NAMES[axis]}
            </Text>
          ))}
          <span />
          {points.map((_, index) => (
            <Fragment key={index}>
              <Text fw={600}>{index + 1}</Text>
              {COLUMNS.map((axis) => (
                <NumberField
                  key={axis}
                  aria-label={t("{measure} of point {number}", { measure: AXIS_NAMES[axis], number: index + 1 })}
                  required
                  {...inputOf(index, axis)}
                />
              ))}
              <CloseButton
                size={44}
                iconSize={18}
                aria-label={t("Remove point {number}", { number: index + 1 })}
                onClick={() => form.removeListItem("points", index)}
              />
            </Fragment>
          ))}
        </div>
      )}
      <Button variant="default" onClick={() => form.insertListItem("points", NOWHERE)}>
        {t("Add a point by its pixel")}
      </Button>
    </>
  );
}
