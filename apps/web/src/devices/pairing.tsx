import {
  Alert,
  Anchor,
  Autocomplete,
  Button,
  Code,
  Group,
  SimpleGrid,
  Stack,
  Tabs,
  Text,
} from "@mantine/core";
import { urlOf } from "@tapproof/api/client";
import type { DeviceToken } from "@tapproof/api/devices";
import { apkPath, type PairingInfo } from "@tapproof/api/live";
import { pairingLink } from "@tapproof/protocol";
import { type ReactNode, useState } from "react";
import { useApi } from "../api/queries.ts";
import { useWording } from "../language/wording.ts";
import { CopyButton } from "../ui/copy-button.tsx";
import { StatusIcon } from "../ui/status.tsx";
import { Caption } from "../ui/text.tsx";
import { QrCode } from "./qr-code.tsx";
import { useDeviceStrings } from "./strings.ts";

const isLocal = (url: string): boolean => /^https?:\/\/(localhost|127\.[\d.]+|\[::1\])([:/]|$)/i.test(url);
/** A URL with no shell metacharacters, since it goes into a command that people paste. */
const wholeAddress = /^https?:\/\/[\w.:[\]-]+(\/[\w./~%-]*)?$/i;

function Line({ text }: { text: string }) {
  return (
    <Group gap={4} wrap="nowrap" w="100%">
      <Code block flex={1} ta="left" style={{ whiteSpace: "pre-wrap", overflowWrap: "anywhere" }}>
        {text}
      </Code>
      <CopyButton text={text} />
    </Group>
  );
}

function Step({ title, hint, children }: { title: string; hint: string; children: ReactNode }) {
  return (
    <Stack gap={6} align="center" ta="center">
      <Text fw={600}>{title}</Text>
      <Caption mih={34} maw={250}>
        {hint}
      </Caption>
      {children}
    </Stack>
  );
}

interface Props {
  issued: DeviceToken;
  info: PairingInfo;
  onDone(): void;
}

/** How to bring a device to this server with the token that it has just been given. */
export function Pairing({ issued: { id, token }, info, onDone }: Props) {
  const word = useWording();
  const t = useDeviceStrings();
  // The address in this browser is the best guess, since it may be a proxy's, unless it names this computer.
  const known = [...new Set([location.origin, ...info.urls])].sort(
    (a, b) => Number(isLocal(a)) - Number(isLocal(b)),
  );
  const [typed, setTyped] = useState(known[0] ?? "");
  const address = typed.normalize("NFKC").trim().replace(/\/+$/, "");
  const good = wholeAddress.test(address);
  const server = good ? address : location.origin;
  const device = useApi("/api/devices/{id}", { id, refetchInterval: 1_000, gcTime: 0 }).data;
  const joined = device?.state === "ready" || device?.state === "busy";
  const sick = device?.state === "unhealthy";
  return (
    <Stack gap="sm">
      <Autocomplete
        label={t.serverAddress}
        data={known}
        filter={({ options }) => options}
        openOnFocus={false}
        value={typed}
        onChange={setTyped}
        error={!good && t.badAddress}
        maxLength={300}
      />
      <Tabs defaultValue="phone">
        <Tabs.List mb="sm">
          <Tabs.Tab value="phone">{t.phone}</Tabs.Tab>
          <Tabs.Tab value="adb">ADB</Tabs.Tab>
          <Tabs.Tab value="appium">Appium</Tabs.Tab>
          <Tabs.Tab value="browser">{t.browser}</Tabs.Tab>
        </Tabs.List>
        <Tabs.Panel value="phone">
          {isLocal(server) && (
            <Alert color="yellow" p="xs" mb="sm">
              {info.loopbackOnly ? t.loopbackOnly : t.localAddress}
              {info.loopbackOnly && <Line text="./start.sh serve --host 0.0.0.0" />}
            </Alert>
          )}
          <SimpleGrid cols={{ base: 1, xs: 2 }}>
            <Step title={t.install} hint={info.apk ? t.installHint : t.noApk}>
              {info.apk ? (
                <>
                  <QrCode text={server + urlOf(apkPath)} label={t.apkCode} />
                  <Anchor href={urlOf(apkPath)} size="sm" download>
                    {t.download}
                  </Anchor>
                </>
              ) : (
                <Line text="./start.sh apk" />
              )}
            </Step>
            <Step title={t.scan} hint={t.scanHint}>
              <QrCode text={pairingLink(server, token)} label={t.pairingCode} />
            </Step>
          </SimpleGrid>
        </Tabs.Panel>
        {(
          [
            ["adb", t.adbHint, "adb"],
            ["appium", t.appium.joinHint, "appium http://127.0.0.1:4723 --capabilities caps.json"],
            ["browser", t.browserHint, "browser"],
          ] as const
        ).map(([tab, hint, command]) => (
          <Tabs.Panel key={tab} value={tab}>
            <Text size="sm" mb="xs">
              {hint}
            </Text>
            <Line text={`tapproof device ${command} --server "${server}" --token ${token}`} />
          </Tabs.Panel>
        ))}
      </Tabs>
      <div>
        <Text size="sm" mb={4}>
          <b>{t.token}</b> · {t.tokenOnce}
        </Text>
        <Line text={token} />
      </div>
      <Group gap="xs" wrap="nowrap">
        <StatusIcon status={joined ? "passed" : sick ? "error" : "running"} />
        <Text role="status" size="sm" flex={1} className="user-text">
          {joined
            ? t.connected(device.model ?? device.name)
            : sick
              ? word(device.trouble, device.troubleMessage)
              : t.waiting}
        </Text>
        <Button variant={joined ? "filled" : "default"} onClick={onDone}>
          {t.done}
        </Button>
      </Group>
    </Stack>
  );
}
