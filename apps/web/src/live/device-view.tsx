import { Alert, Button, Group, SegmentedControl } from "@mantine/core";
import type { Gesture, LiveView, Recorded } from "@tapproof/api/live";
import { type Point, type ScreenNode, treeOf } from "@tapproof/protocol";
import { Globe, Unplug } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { useWording } from "../language/wording.ts";
import { EmptyState } from "../ui/empty-state.tsx";
import { IconButton } from "../ui/icon-button.tsx";
import { AddressBar } from "./address-bar.tsx";
import type { LiveConnection } from "./connection.ts";
import { Inspector } from "./inspector.tsx";
import classes from "./live.module.css";
import { Outcome, Running } from "./outcome.tsx";
import { LiveScreen, type Mode } from "./screen.tsx";
import { useLiveStrings } from "./strings.ts";
import { Typing } from "./typing.tsx";
import { useCommands } from "./use-live.ts";

interface Props {
  live: LiveConnection;
  phone: boolean;
  view: LiveView;
  /** There is room for the inspector to stay beside the screen. */
  wide?: boolean;
  /** Further controls, shown beside the mode switch. */
  extra?: ReactNode;
  onWritten?(step: NonNullable<Recorded["step"]>): void;
}

const modes: Mode[] = ["use", "check", "inspect"];

/** A connected device: its screen, and all that can be done on it. */
export function DeviceView({ live, phone, view, wide, extra, onWritten }: Props) {
  const t = useLiveStrings();
  const word = useWording();
  const commands = useCommands(live, onWritten);
  const [mode, setMode] = useState<Mode>("use");
  const [chosenRef, setChosenRef] = useState<number>();
  const [pointedRef, setPointedRef] = useState<number>();
  const [typingRef, setTypingRef] = useState<number>();
  const { screen, picture, notices, trouble } = view;
  const run = view.run?.status === "running" ? view.run : undefined;
  const running = run !== undefined;
  // The last gesture's outcome is cleared by a run, which changes the screen.
  const forgetGesture = useEffectEvent(commands.clear);
  useEffect(() => {
    if (running) forgetGesture();
  }, [running]);
  const [chosen, pointed, field] = [chosenRef, pointedRef, typingRef].map(
    (ref) => screen && treeOf(screen).node(ref),
  );

  function perform(gesture: Gesture): void {
    setTypingRef(undefined);
    if (!run) commands.perform(gesture);
  }

  function pick(node: ScreenNode | undefined, point: Point): void {
    if (mode === "inspect") setChosenRef(node?.ref);
    else if (mode === "check") node && perform({ kind: "check", ref: node.ref });
    // A second click taps it, for a field that opens something, as a search box may.
    else if (node?.role === "textbox" && node !== field) setTypingRef(node.ref);
    else perform({ kind: "tap", ref: node?.ref, point });
  }

  const inspector = screen && (wide || mode === "inspect") && (
    <Inspector
      screen={screen}
      chosen={chosen}
      onPoint={(node) => setPointedRef(node?.ref)}
      onChoosePointed={() => setChosenRef(pointedRef)}
      onType={(node) => setTypingRef(node.ref)}
      onGesture={perform}
    />
  );
  const head = (
    <>
      <Group gap={6} wrap="nowrap">
        <SegmentedControl
          size="xs"
          flex={1}
          aria-label={t.mode}
          value={mode}
          onChange={(value) => {
            setMode(value as Mode);
            commands.clear();
          }}
          data={modes.map((value) => ({ value, label: t.modes[value] }))}
        />
        {extra}
        <IconButton icon={Unplug} label={t.disconnect} onClick={() => live.disconnect()} />
      </Group>
      <AddressBar
        phone={phone}
        screen={screen}
        disabled={run !== undefined}
        onGesture={perform}
        onRestart={commands.restart}
      />
      {(trouble || picture === null) && (
        <Alert color="yellow" p="xs" fz="xs" flex="none" className="user-text">
          {word(trouble, view.troubleMessage) || t.secretShown}
        </Alert>
      )}
    </>
  );
  const display = screen ? (
    <LiveScreen
      screen={screen}
      picture={picture}
      mode={mode}
      outlined={field ?? (inspector ? (pointed ?? chosen) : undefined)}
      onPick={pick}
      onGesture={perform}
    />
  ) : (
    <EmptyState icon={Globe} title={t.nothingOpen} hint={t.nothingOpenHint} />
  );
  const foot = (
    <div className={classes.foot}>
      {run ? (
        <Running run={run} onStop={commands.cancel} />
      ) : field ? (
        <Typing
          key={field.ref}
          field={field}
          onType={(text) => perform({ kind: "type", ref: field.ref, text })}
          onClose={() => setTypingRef(undefined)}
        />
      ) : (
        <Outcome recorded={commands.recorded} error={commands.error} hint={screen ? t.hints[mode] : ""} />
      )}
      {mode === "check" && !run && (
        <Group gap={4} mt={4}>
          {notices.map((text) => (
            <Button
              key={text}
              size="compact-xs"
              variant="light"
              color="green"
              maw="100%"
              onClick={() => perform({ kind: "checkNotice", text })}
            >
              {t.appeared(text)}
            </Button>
          ))}
        </Group>
      )}
    </div>
  );
  const controls = (
    <div className={classes.stage} data-busy={commands.busy || undefined}>
      {head}
      {!wide && display}
      {foot}
      {inspector}
    </div>
  );
  if (!wide) return controls;
  return (
    <div className={classes.beside}>
      {display}
      {controls}
    </div>
  );
}
