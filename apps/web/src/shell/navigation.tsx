import {
  BadgeCheck,
  CalendarClock,
  ChartColumn,
  CirclePlay,
  Compass,
  House,
  ListChecks,
  Settings,
  Smartphone,
} from "lucide-react";
import { NavLink } from "react-router";
import { useCurrentProject } from "../projects/project.tsx";
import { ReviewCount } from "../recordings/count.tsx";
import classes from "./shell.module.css";
import { useShellStrings } from "./strings.ts";

const sections = [
  { name: "home", path: "/p/:projectId", Icon: House },
  { name: "suites", path: "/p/:projectId/suites", Icon: ListChecks },
  { name: "runs", path: "/p/:projectId/runs", Icon: CirclePlay },
  { name: "explore", path: "/p/:projectId/explore", Icon: Compass },
  { name: "review", path: "/p/:projectId/review", Icon: BadgeCheck },
  { name: "reports", path: "/p/:projectId/reports", Icon: ChartColumn },
  { name: "schedules", path: "/p/:projectId/schedules", Icon: CalendarClock },
  { name: "devices", path: "/devices", Icon: Smartphone },
  { name: "settings", path: "/settings", Icon: Settings },
] as const;

export function Navigation({ opened, onChoose }: { opened: boolean; onChoose(): void }) {
  const t = useShellStrings();
  const project = useCurrentProject();
  const shown = sections.filter(({ name }) => project || name === "settings");
  return (
    <nav aria-label={t.navigation} className={classes.navigation} data-opened={opened || undefined}>
      {shown.map(({ name, path, Icon }) => (
        <NavLink
          key={name}
          to={path.replace(":projectId", project?.id ?? "")}
          end={name === "home"}
          className={classes.link}
          onClick={onChoose}
        >
          <Icon size={16} />
          {t.sections[name]}
          {name === "review" && <ReviewCount projectId={project?.id} />}
        </NavLink>
      ))}
    </nav>
  );
}
