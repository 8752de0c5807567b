-- CreateTable
CREATE TABLE "PrivateHost" (
    "host" TEXT NOT NULL,
    "named" BOOLEAN NOT NULL,
    "namedBy" TEXT NOT NULL DEFAULT '',
    "at" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "PrivateHost_pkey" PRIMARY KEY ("host")
);

-- The server names the hosts that are already in use when it next starts, and removes this.
INSERT INTO "Setting" ("key", "value", "updatedAt") VALUES ('name-hosts-in-use', '{}', now());
