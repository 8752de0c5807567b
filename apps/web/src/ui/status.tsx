import { Badge, type BadgeProps } from "@mantine/core";
import {
  Ban,
  CircleCheck,
  CircleMinus,
  CircleX,
  Clock,
  Hand,
  LoaderCircle,
  type LucideIcon,
  TriangleAlert,
} from "lucide-react";
import { useCommonStrings } from "./strings.ts";

export type Status =
  "passed" | "failed" | "error" | "skipped" | "manual" | "queued" | "running" | "cancelled";

/** `failed` and `error` differ in shape as well as colour. */
const looks: Record<Status, { color: string; Icon: LucideIcon }> = {
  passed: { color: "green", Icon: CircleCheck },
  failed: { color: "red", Icon: CircleX },
  error: { color: "yellow", Icon: TriangleAlert },
  skipped: { color: "gray", Icon: CircleMinus },
  manual: { color: "violet", Icon: Hand },
  queued: { color: "gray", Icon: Clock },
  running: { color: "blue", Icon: LoaderCircle },
  cancelled: { color: "gray", Icon: Ban },
};

/** The name of a Mantine colour. */
export function statusColor(status: Status): string {
  return looks[status].color;
}

/** A CSS colour for bars and charts. */
export function statusFill(status: Status): string {
  return `var(--fill-${looks[status].color})`;
}

interface IconProps {
  status: Status;
  size?: number;
  /** Hidden from screen readers, since the text beside the icon says the same. */
  decorative?: boolean;
}

export function StatusIcon({ status, size = 16, decorative }: IconProps) {
  const label = useCommonStrings().status[status];
  const { Icon, color } = looks[status];
  return (
    <Icon
      {...(!decorative && { role: "img", "aria-label": label })}
      size={size}
      color={`var(--mantine-color-${color}-text)`}
      className={status === "running" ? "spinning" : undefined}
    />
  );
}

export function StatusBadge({ status, ...props }: { status: Status } & BadgeProps) {
  const t = useCommonStrings();
  const { Icon, color } = looks[status];
  return (
    <Badge
      color={color}
      title={status === "failed" || status === "error" ? t.meaning[status] : undefined}
      leftSection={<Icon size="1.1em" className={status === "running" ? "spinning" : undefined} />}
      {...props}
    >
      {t.status[status]}
    </Badge>
  );
}

export type StatusCounts = Partial<Record<Status, number>>;
const order: Status[] = ["passed", "failed", "error", "manual", "cancelled", "skipped", "running", "queued"];

/** Each status's share, as one bar. */
export function StatusBar({ counts, height = 8 }: { counts: StatusCounts; height?: number }) {
  const t = useCommonStrings();
  const present = order.filter((status) => counts[status]);
  const label = present.map((status) => `${t.status[status]} ${counts[status]}`).join(", ") || "0";
  return (
    <div className="status-bar" role="img" aria-label={label} title={label} style={{ height }}>
      {present.map((status) => (
        <span
          key={status}
          style={{ flexGrow: counts[status], background: status === "queued" ? "none" : statusFill(status) }}
        />
      ))}
    </div>
  );
}
