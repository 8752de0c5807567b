# Put POSTGRES_PASSWORD in a file called .env, then: docker compose up -d. See docs/operations.md.
services:
  server:
    build: .
    restart: unless-stopped
    depends_on:
      database:
        condition: service_healthy
    # Any other variable of the server goes in .env too.
    env_file:
      - path: .env
        required: false
    environment:
      DATABASE_URL: postgresql://tapproof@database/tapproof
      # Apart from the URL, so that it may hold any character.
      PGPASSWORD: ${POSTGRES_PASSWORD:?put POSTGRES_PASSWORD=... in a file called .env}
    ports:
      - ${TAPPROOF_PUBLISH:-127.0.0.1:7400}:7400
    volumes:
      - data:/data
    # Docker's own profile forbids the namespaces that Chromium makes its sandbox from.
    security_opt:
      - seccomp=./seccomp.json
    shm_size: 1gb
    stop_grace_period: 30s

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: tapproof
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?put POSTGRES_PASSWORD=... in a file called .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the first start runs a passing server on the local socket alone.
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, tapproof]
      interval: 2s
      retries: 30
      # Recovery takes as long as it takes. The start period ends at the first answer.
      start_period: 168h

volumes:
  data:
  database:
