import type { Role } from "@tapproof/api/basics";
import {
  Bell,
  Contact,
  FolderKanban,
  HardDrive,
  KeyRound,
  Layers,
  type LucideIcon,
  ScrollText,
  ShieldCheck,
  Sparkles,
  UserRound,
  Users,
} from "lucide-react";
import { type ComponentType, lazy } from "react";
import type { Phrase } from "../language/strings.ts";

interface SettingsTab {
  /** The tab is at /settings/PATH. */
  path: string;
  label: Phrase;
  icon: LucideIcon;
  /** The least role that sees it. Without one, everybody does. */
  role?: Role;
  /** `lazy(() => import(…))`. Its headings begin at h2. */
  Page: ComponentType;
}

export const settingsTabs: SettingsTab[] = [
  {
    path: "account",
    label: { en: "Account", zh: "我的账号" },
    icon: UserRound,
    Page: lazy(() => import("./people/account.tsx")),
  },
  {
    path: "models",
    label: { en: "Models", zh: "模型" },
    icon: Sparkles,
    role: "admin",
    Page: lazy(() => import("./models/models.tsx")),
  },
  {
    path: "environments",
    label: { en: "Environments", zh: "环境" },
    icon: Layers,
    Page: lazy(() => import("./environments/environments.tsx")),
  },
  {
    path: "test-accounts",
    label: { en: "Test accounts", zh: "测试账号" },
    icon: Contact,
    Page: lazy(() => import("./test-accounts/page.tsx")),
  },
  {
    path: "notifications",
    label: { en: "Notifications", zh: "通知" },
    icon: Bell,
    role: "admin",
    Page: lazy(() => import("../notifications/tab.tsx")),
  },
  {
    path: "allow-list",
    label: { en: "Allow-list", zh: "访问白名单" },
    icon: ShieldCheck,
    role: "admin",
    Page: lazy(() => import("../allow-list/tab.tsx")),
  },
  {
    path: "projects",
    label: { en: "Projects", zh: "项目" },
    icon: FolderKanban,
    role: "admin",
    Page: lazy(() => import("../suites/projects.tsx")),
  },
  {
    path: "people",
    label: { en: "People", zh: "成员" },
    icon: Users,
    role: "admin",
    Page: lazy(() => import("./people/people.tsx")),
  },
  {
    path: "tokens",
    label: { en: "API tokens", zh: "API 令牌" },
    icon: KeyRound,
    Page: lazy(() => import("./people/tokens.tsx")),
  },
  {
    path: "storage",
    label: { en: "Storage", zh: "存储" },
    icon: HardDrive,
    role: "admin",
    Page: lazy(() => import("./storage/page.tsx")),
  },
  {
    path: "audit",
    label: { en: "Audit log", zh: "审计日志" },
    icon: ScrollText,
    role: "admin",
    Page: lazy(() => import("./audit/audit.tsx")),
  },
];
