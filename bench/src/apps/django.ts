import type { App } from "./instance.ts";

const seed = `
from django.contrib.auth.models import Group, User
User.objects.create_superuser("admin", "admin@example.com", "orchard-lane-42")
for name, staff in [("ada", True), ("bruno", False), ("carla", False), ("dmitri", False)]:
    User.objects.create_user(name, f"{name}@example.com", is_staff=staff)
for name in ["Editors", "Interns", "Support"]:
    Group.objects.create(name=name)
`;

/** The admin site of a new project, as `startproject` leaves it. */
export const django: App = {
  name: "django",
  stack: "server-rendered",
  packages: { registry: "PyPI", names: ["django==5.2.20"] },
  async start(app) {
    await app.run("django-admin", "startproject", "office", ".");
    await app.run("python", "manage.py", "migrate");
    await app.run("python", "manage.py", "shell", "--command", seed);
    await app.serve("python", "manage.py", "runserver", "--noreload", `127.0.0.1:${app.port}`);
  },
};
