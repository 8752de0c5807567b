import { Checkbox, Textarea, TextInput } from "@mantine/core";
import type { AppiumConnection } from "@tapproof/api/devices";
import { appiumUrlSchema, capabilitiesSchema, longestCapabilities, parseJson } from "@tapproof/protocol";
import { bindChecked } from "../ui/fields.tsx";
import { useDeviceStrings } from "./strings.ts";

interface AppiumForm {
  url: string;
  capabilities: string;
  grant: boolean;
}

export const blankAppiumForm: AppiumForm = {
  url: "",
  capabilities: JSON.stringify({ platformName: "Android", "appium:udid": "emulator-5554" }, null, 2),
  grant: false,
};

function capabilitiesIn(text: string): AppiumConnection["capabilities"] | undefined {
  return capabilitiesSchema.safeParse(parseJson(text.trim())).data;
}

/** Undefined while a field is invalid. */
export function connectionOf(form: AppiumForm): AppiumConnection | undefined {
  const [url, capabilities] = [appiumUrlSchema.safeParse(form.url).data, capabilitiesIn(form.capabilities)];
  return url && capabilities ? { url, capabilities, grant: form.grant } : undefined;
}

interface Props {
  value: AppiumForm;
  /** Mistakes are pointed out once the form has been sent. */
  tried: boolean;
  onChange(value: AppiumForm): void;
}

export function AppiumFields({ value, tried, onChange }: Props) {
  const t = useDeviceStrings().appium;
  return (
    <>
      <TextInput
        label={t.url}
        description={t.urlHint}
        placeholder="http://192.168.1.5:4723"
        required
        autoComplete="off"
        maxLength={2_000}
        value={value.url}
        error={tried && !appiumUrlSchema.safeParse(value.url).success && t.badUrl}
        onChange={({ target }) => onChange({ ...value, url: target.value })}
      />
      <Textarea
        label={t.capabilities}
        description={t.capabilitiesHint}
        required
        autosize
        minRows={4}
        maxRows={14}
        spellCheck={false}
        maxLength={longestCapabilities}
        styles={{ input: { fontFamily: "var(--mantine-font-family-monospace)" } }}
        value={value.capabilities}
        error={tried && !capabilitiesIn(value.capabilities) && t.badCapabilities}
        onChange={({ target }) => onChange({ ...value, capabilities: target.value })}
      />
      <Checkbox label={t.grant} {...bindChecked(value.grant, (grant) => onChange({ ...value, grant }))} />
    </>
  );
}
