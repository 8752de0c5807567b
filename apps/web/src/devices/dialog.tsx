import { Modal, SegmentedControl, Stack, TagsInput, TextInput } from "@mantine/core";
import type { DeviceInfo, DeviceToken } from "@tapproof/api/devices";
import { useState } from "react";
import { api } from "../api/client.ts";
import { type RoutePrefix, useAction, useApi } from "../api/queries.ts";
import { useCan } from "../people/me.ts";
import { bindValue } from "../ui/fields.tsx";
import { DialogButtons } from "../ui/form.tsx";
import { Loading, Problem } from "../ui/problem.tsx";
import { AppiumFields, blankAppiumForm, connectionOf } from "./appium-fields.tsx";
import { Pairing } from "./pairing.tsx";
import { useDeviceStrings } from "./strings.ts";

export type Task =
  | { kind: "edit"; device?: DeviceInfo }
  | { kind: "appium"; device: DeviceInfo }
  | { kind: "pair"; name: string; issued: DeviceToken };

export const deviceRoutes: RoutePrefix[] = ["/api/devices", "/api/pools", "/api/live"];

interface Props {
  task: Task;
  pools: string[];
  /** Opens the next task's dialog, or closes this one if there is none. */
  onNext(task?: Task): void;
}

export function DeviceDialog({ task, pools, onNext }: Props) {
  const t = useDeviceStrings();
  const info = useApi("/api/pairing");
  const close = () => onNext();
  if (task.kind !== "pair") {
    const reconnect = task.kind === "appium";
    return (
      <Modal opened onClose={close} title={reconnect ? t.appium.edit : task.device ? t.editTitle : t.add}>
        <DeviceForm device={task.device} reconnect={reconnect} pools={pools} onNext={onNext} />
      </Modal>
    );
  }
  // The token cannot be shown again, so neither a stray click nor a failed request may lose it.
  return (
    <Modal opened onClose={close} closeOnClickOutside={false} size="lg" title={t.pair(task.name)}>
      {info.isPending ? (
        <Loading />
      ) : (
        <Pairing
          issued={task.issued}
          info={info.data ?? { urls: [], loopbackOnly: false, apk: true }}
          onDone={close}
        />
      )}
    </Modal>
  );
}

interface FormProps extends Omit<Props, "task"> {
  device?: DeviceInfo;
  /** Edits an Appium device's address and capabilities. */
  reconnect: boolean;
}

function DeviceForm({ device, reconnect, pools, onNext }: FormProps) {
  const t = useDeviceStrings();
  const [name, setName] = useState(device?.name ?? "");
  const [chosen, setChosen] = useState(device?.pools ?? []);
  const admin = useCan("admin");
  const [viaAppium, setViaAppium] = useState(reconnect);
  const [draft, setDraft] = useState(blankAppiumForm);
  const [tried, setTried] = useState(false);
  const connection = viaAppium ? connectionOf(draft) : undefined;
  const save = useAction(
    async (): Promise<Task | undefined> => {
      const body = { name, pools: chosen };
      if (device && connection)
        await api.put("/api/devices/{id}/appium", { id: device.id, body: connection });
      else if (device) await api.patch("/api/devices/{id}", { id: device.id, body });
      else if (connection) await api.post("/api/devices/appium", { body: { ...body, ...connection } });
      else return { kind: "pair", name, issued: await api.post("/api/devices", { body }) };
      return undefined;
    },
    { refresh: deviceRoutes, inline: true, onSuccess: (next) => onNext(next) },
  );
  return (
    <Stack
      component="form"
      onSubmit={(event) => {
        event.preventDefault();
        setTried(true);
        if (connection || !viaAppium) save.mutate();
      }}
    >
      {!device && admin && (
        <SegmentedControl
          data={[
            { value: "joins", label: t.appium.joins },
            { value: "appium", label: t.appium.driven },
          ]}
          value={viaAppium ? "appium" : "joins"}
          onChange={(way) => setViaAppium(way === "appium")}
        />
      )}
      {!reconnect && (
        <>
          <TextInput
            label={t.name}
            placeholder={t.namePlaceholder}
            required
            data-autofocus
            maxLength={200}
            {...bindValue(name, setName)}
          />
          <TagsInput
            label={t.columns.pools}
            description={t.poolsHint}
            data={pools}
            splitChars={[",", "，"]}
            value={chosen}
            onChange={setChosen}
          />
        </>
      )}
      {viaAppium && <AppiumFields value={draft} tried={tried} onChange={setDraft} />}
      <Problem error={save.error} />
      <DialogButtons onCancel={() => onNext()} loading={save.isPending}>
        {device ? t.save : t.add}
      </DialogButtons>
    </Stack>
  );
}
