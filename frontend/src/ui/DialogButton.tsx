import { Button, type ButtonProps, Modal } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import type { ReactNode } from "react";

interface Props extends Omit<ButtonProps, "children"> {
  label: string;
  /** The dialog's title. It names the button too, where many rows have one with the same label. */
  title?: string;
  children: (close: () => void) => ReactNode;
}

export function DialogButton({ label, title = label, children, ...button }: Props) {
  const [opened, { open, close }] = useDisclosure();
  return (
    <>
      <Button variant="default" aria-label={title} onClick={open} {...button}>
        {label}
      </Button>
      <Modal opened={opened} onClose={close} title={title} closeOnClickOutside={false}>
        {opened && children(close)}
      </Modal>
    </>
  );
}
