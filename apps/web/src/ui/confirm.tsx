import { Button, Group, Modal, Text } from "@mantine/core";
import { createContext, type ReactNode, use, useCallback, useState } from "react";
import { useCommonStrings } from "./strings.ts";

export interface Question {
  title: string;
  message?: ReactNode;
  /** The button's words. Without them it says Delete. */
  action?: string;
  /** The words of the button that declines, where "Cancel" would mislead. */
  decline?: string;
  /** Nothing is lost by agreeing, so the button is not red. */
  harmless?: boolean;
}

type Confirm = (question: Question) => Promise<boolean>;
const ConfirmContext = createContext<Confirm>(async () => false);

/** `if (await confirm({ title })) …` */
export function useConfirm(): Confirm {
  return use(ConfirmContext);
}

export function ConfirmProvider({ children }: { children: ReactNode }) {
  const t = useCommonStrings();
  const [asked, setAsked] = useState<Question & { resolve(agreed: boolean): void }>();
  const [opened, setOpened] = useState(false);
  const confirm = useCallback<Confirm>((question) => {
    setOpened(true);
    return new Promise((resolve) => setAsked({ ...question, resolve }));
  }, []);
  function answer(agreed: boolean): void {
    setOpened(false);
    asked?.resolve(agreed);
  }
  return (
    <ConfirmContext value={confirm}>
      {children}
      <Modal opened={opened} onClose={() => answer(false)} title={asked?.title} zIndex={250}>
        <Text component="div" size="sm" className="user-text">
          {asked?.message}
        </Text>
        <Group justify="flex-end" mt="lg" gap="xs">
          <Button variant="default" data-autofocus onClick={() => answer(false)}>
            {asked?.decline ?? t.cancel}
          </Button>
          <Button color={asked?.harmless ? undefined : "red"} onClick={() => answer(true)}>
            {asked?.action ?? t.delete}
          </Button>
        </Group>
      </Modal>
    </ConfirmContext>
  );
}
