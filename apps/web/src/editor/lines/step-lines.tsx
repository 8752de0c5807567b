import { startCompletion } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { Annotation, Compartment, EditorState } from "@codemirror/state";
import { EditorView, highlightActiveLineGutter, keymap, placeholder } from "@codemirror/view";
import { Button, Group, Text, Tooltip } from "@mantine/core";
import type { StepJson } from "@tapproof/cases";
import { ListChecks, ListEnd, type LucideIcon, Sparkles, StepForward } from "lucide-react";
import {
  type ReactNode,
  use,
  useEffect,
  useEffectEvent,
  useId,
  useLayoutEffect,
  useRef,
  useState,
} from "react";
import { useCan } from "../../people/me.ts";
import { Caption } from "../../ui/text.tsx";
import { useEditor } from "../context.ts";
import { changesBetween, insertStep, toggleLabel } from "./commands.ts";
import { completion } from "./completion.ts";
import { type LineContext, marks, runAt, setLineContext } from "./marks.ts";
import { ReaderContext } from "./reading.ts";
import { useLineStrings } from "./strings.ts";
import "./lines.css";

interface Props extends Pick<LineContext, "variables" | "run"> {
  label: string;
  hint?: string;
  value: string;
  onChange(text: string): void;
  results?: LineContext["results"];
  /** The case's main list. It has the toolbar, and takes recorded steps until another list has the caret. */
  main?: boolean;
  /** Shown at the end of the toolbar. */
  children?: ReactNode;
}

const fromPage = Annotation.define<boolean>();
const wording = new Compartment();

export function StepLines({ label, hint, value, onChange, variables, results, run, main, children }: Props) {
  const t = useLineStrings();
  const reader = use(ReaderContext);
  const id = useId();
  const mayEdit = useCan("tester");
  const { screen, recordInto } = useEditor();
  const parent = useRef<HTMLDivElement>(null);
  const [view, setView] = useState<EditorView>();
  const changed = useEffectEvent(onChange);
  const opening = useEffectEvent(() => ({ doc: value, selection: { anchor: value.length } }));

  useLayoutEffect(() => {
    const take = (step: StepJson): void => insertStep(made, step);
    const made: EditorView = new EditorView({
      ...opening(),
      parent: parent.current ?? undefined,
      extensions: [
        marks,
        completion(() => screen.current),
        history(),
        highlightActiveLineGutter(),
        keymap.of([
          { key: "Mod-Enter", run: (view) => runAt(view, "only"), shift: (view) => runAt(view, "upTo") },
          { key: "Mod-e", run: toggleLabel },
          ...defaultKeymap,
          ...historyKeymap,
        ]),
        wording.of([]),
        EditorView.lineWrapping,
        EditorView.updateListener.of(({ docChanged, focusChanged, view, state, transactions }) => {
          if (focusChanged && view.hasFocus) recordInto.current = take;
          if (docChanged && !transactions.some((one) => one.annotation(fromPage)))
            changed(state.doc.toString());
        }),
      ],
    });
    setView(made);
    if (main) recordInto.current = take;
    return () => {
      if (recordInto.current === take) recordInto.current = undefined;
      made.destroy();
    };
  }, [main, screen, recordInto]);

  useLayoutEffect(() => {
    const shown = view?.state.doc.toString() ?? value;
    // Changing the text would break off an input method's composition.
    if (shown !== value && !view?.composing)
      view?.dispatch({ changes: changesBetween(shown, value), annotations: fromPage.of(true) });
  }, [view, value]);

  useEffect(() => {
    const attributes = EditorView.contentAttributes.of({ "aria-labelledby": id, tabindex: "0" });
    view?.dispatch({
      effects: wording.reconfigure([
        attributes,
        EditorState.readOnly.of(!mayEdit),
        main && mayEdit ? placeholder(t.example) : [],
      ]),
    });
  }, [view, id, mayEdit, main, t]);

  const names = variables.join("\n");
  useLayoutEffect(() => {
    view?.dispatch({
      effects: setLineContext.of({
        t,
        reader,
        variables: names.split("\n").filter(Boolean),
        results: results ?? new Map(),
        run,
      }),
    });
  }, [view, t, reader, names, results, run]);

  const tool = (Icon: LucideIcon, name: string, tip: string, command: (view: EditorView) => unknown) => (
    <Tooltip label={tip}>
      <Button
        variant="subtle"
        color="gray"
        size="compact-xs"
        fw={500}
        leftSection={<Icon size={14} />}
        onClick={() => {
          view?.focus();
          if (view) command(view);
        }}
      >
        {name}
      </Button>
    </Tooltip>
  );

  return (
    <div>
      <Group gap={2} mb={4} justify="flex-end">
        <Text size="sm" fw={500} id={id} mr="auto">
          {label}
        </Text>
        {main && mayEdit && tool(ListChecks, t.expectation, t.expectationKeys, toggleLabel)}
        {main && mayEdit && tool(Sparkles, t.suggest, t.suggestKeys, startCompletion)}
        {run && tool(StepForward, t.runOnly, t.runOnlyKeys, (view) => runAt(view, "only"))}
        {run && tool(ListEnd, t.runUpTo, t.runUpToKeys, (view) => runAt(view, "upTo"))}
        {children}
      </Group>
      {hint && <Caption mb={6}>{hint}</Caption>}
      <div ref={parent} className="step-lines" data-main={main || undefined} />
    </div>
  );
}

export function Legend() {
  const t = useLineStrings();
  return (
    <dl className="step-legend">
      {(["literal", "unquoted", "free"] as const).map((way) => (
        <div key={way} data-way={way}>
          <dt>{t.ways[way]}</dt>
          <dd>{t.meanings[way]}</dd>
        </div>
      ))}
    </dl>
  );
}
