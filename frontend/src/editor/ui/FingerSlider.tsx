import { Slider, type SliderProps } from "@mantine/core";

import classes from "./editor.module.css";

/** It looks thin, but takes a finger anywhere in the height of its row. */
export function FingerSlider(props: SliderProps) {
  const classNames = { root: classes.sliderTarget, trackContainer: classes.sliderTarget };
  return <Slider classNames={classNames} size="sm" thumbSize={16} {...props} />;
}
