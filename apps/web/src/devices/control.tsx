import { Button, Card } from "@mantine/core";
import type { DeviceInfo } from "@tapproof/api/devices";
import { MousePointerClick } from "lucide-react";
import { useEffect } from "react";
import { useLocation, useNavigate, useParams } from "react-router";
import { useApi } from "../api/queries.ts";
import { useWording } from "../language/wording.ts";
import { DeviceView } from "../live/device-view.tsx";
import { useLive } from "../live/use-live.ts";
import { useCan } from "../people/me.ts";
import { EmptyState } from "../ui/empty-state.tsx";
import { Page } from "../ui/page.tsx";
import { Loaded, Problem } from "../ui/problem.tsx";
import { StateBadge, useDescription } from "./facts.tsx";
import { useDeviceStrings } from "./strings.ts";

export default function DeviceControl() {
  const query = useApi("/api/devices/{id}", { id: useParams().id, refetchInterval: 3_000 });
  return <Loaded query={query}>{(device) => <Control key={device.id} device={device} />}</Loaded>;
}

function Control({ device }: { device: DeviceInfo }) {
  const word = useWording();
  const t = useDeviceStrings();
  const tester = useCan("tester");
  const { title, make } = useDescription()(device);
  const [live, { session, view, connecting, problem }] = useLive(device.id);
  const navigate = useNavigate();
  // The list's button takes the device at once. A link that was merely opened takes nothing.
  const wanted = useLocation().state?.take === true;
  useEffect(() => {
    if (!wanted) return;
    void live.connect({ device: device.name });
    void navigate(".", { replace: true });
  }, [wanted, live, device.name, navigate]);
  return (
    <Page
      title={title}
      description={make}
      badge={<StateBadge state={device.state} />}
      crumbs={[{ label: t.devices, to: "/devices" }]}
    >
      {session && view ? (
        <Card h={{ sm: "calc(100dvh - var(--header-height) - 160px)" }} mih={560}>
          <DeviceView live={live} phone={session.phone} view={view} wide />
        </Card>
      ) : (
        <Card>
          <Problem error={problem} />
          <EmptyState
            icon={MousePointerClick}
            title={t.notControlled}
            hint={
              word(device.trouble, device.troubleMessage) || (tester ? t.notControlledHint : t.testersOnly)
            }
          >
            {tester && (
              <Button
                loading={connecting || session !== undefined}
                onClick={() => live.connect({ device: device.name })}
              >
                {t.takeControl}
              </Button>
            )}
          </EmptyState>
        </Card>
      )}
    </Page>
  );
}
